"""A character with no campaign: everything that opens from the sheet."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.pages import (
    button,
    dialog,
    follow,
    from_paper,
    link,
    live,
    open_log,
    part,
    percentile,
    submit,
)


def test_rolls_wounds_money_and_gear(phone):
    page = phone()
    from_paper(page, "Ria Voss", Dexterity=55, Stamina=40)
    box, latest = dialog(page, page.locator("#n-dex")), page.locator("#log .entry").first
    button(box, "Modifier: more").click()
    expect(box).to_contain_text("Roll 60 or less")
    box.get_by_text("I rolled real dice").click()
    box.get_by_label("Tens die").select_option("60")
    button(box, "Roll").click()
    expect(box.get_by_role("alert")).to_contain_text("both the tens die and the ones die")
    percentile(box, "60", "0")
    submit(page, "Roll")
    expect(page.locator("#toasts .won .die")).to_have_text("60")

    dialog(page, page.locator("#pool-wounds")).get_by_label("Points", exact=True).fill("12")
    submit(page, "Take damage")
    expect(page.locator("#pool-wounds")).to_contain_text("28 / 40")
    expect(latest).to_contain_text("Took 12 damage")
    open_log(page)
    button(latest, "Undo").click()
    expect(page.locator("#pool-wounds")).to_contain_text("40 / 40")
    button(page, "Log").click()

    dialog(part(page, "Gear"), "Money").get_by_label("Amount").fill("5000")
    submit(page, "Receive")
    follow(page, "Shop")
    funds = int(page.locator(".funds b").first.inner_text())
    page.get_by_label("Search the shop").fill("laser pistol")
    button(page, "Buy Laser pistol").click()
    expect(page.locator(".funds")).to_contain_text(f"{funds - 600} Cr left")
    dialog(page, "Add something unlisted").get_by_label("Name").fill("Lucky coin")
    page.get_by_label("Price of each").fill("1")
    submit(page, "Pay for it")
    follow(page, "← Ria Voss")
    dialog(page, "Lucky coin")
    submit(page, "Use or drop")
    expect(button(page, "Lucky coin")).to_have_count(0)
    expect(button(page, "Laser pistol")).to_be_visible()


def test_improving_notes_effects_and_a_portrait(laptop):
    page = laptop(host=False)
    from_paper(page, "Ria Voss", Strength=45)
    follow(page, "Improve")
    dialog(page, "Award XP").get_by_label("XP").fill("5")
    submit(page, "Award")
    expect(page.locator(".funds")).to_have_text("5 XP to spend")
    dialog(page, "Improve Strength, 1 XP").get_by_label("Steps to buy", exact=True).fill("3")
    submit(page, "Improve")
    expect(page.locator(".funds")).to_have_text("2 XP to spend")
    follow(page, "Sheet")
    expect(page.locator("#n-str b")).to_have_text("48")

    dialog(page, "Notes").get_by_label("Your notes").fill("Owes **Grod** <b>money</b>")
    page.reload()
    expect(dialog(page, "Notes").get_by_label("Your notes")).to_have_value("Owes **Grod** <b>money</b>")
    submit(page, "Save the notes")
    expect(page.locator("#sheet")).to_contain_text("Owes Grod <b>money</b>")

    button(dialog(page, "More"), "Effects on abilities").click()
    page.locator("#dialog").get_by_label("Name").fill("Stimulant")
    page.get_by_label("Points to add", exact=True).fill("10")
    submit(page, "Start the effect")
    expect(page.locator("#n-str b")).to_have_text("58")

    picture = BytesIO()
    Image.new("RGB", (60, 90), "teal").save(picture, "PNG")
    upload = {"name": "ria.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    dialog(page, "Change the portrait").get_by_label("A picture").set_input_files(upload)
    submit(page, "Use this picture")
    expect(page.locator("#portrait img")).to_have_js_property("complete", True)
    assert page.locator("#portrait img").evaluate("picture => picture.naturalWidth")

    follow(page, "History")
    expect(page.locator(".history")).to_contain_text("Improved Strength from 45 to 48 for 3 XP")


def test_printing_files_and_the_bin(laptop, tmp_path):
    page = laptop(host=False)
    from_paper(page, "Kaźmierz Čech")
    box = dialog(page, "Print")
    pdf = page.request.get(link(box, "PDF, A4").get_attribute("href")).body()
    assert "Kaźmierz Čech" in PdfReader(BytesIO(pdf)).pages[0].extract_text()
    with page.expect_download() as saved:
        box.get_by_role("link", name="Character file").click()
    saved.value.save_as(tmp_path / "kept.json")

    page.goto("/characters/new")
    page.get_by_label("Character file").set_input_files(tmp_path / "kept.json")
    button(page, "Import").click()
    follow(page, button(page, "Keep both"))
    live(page)
    follow(page, dialog(page, "More").get_by_role("button", name="Delete"))
    follow(page, button(page, "Restore"))
    page.goto("/")
    expect(page.get_by_role("link", name="Kaźmierz Čech")).to_have_count(2)
