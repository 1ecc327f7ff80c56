from pathlib import Path

from playwright.sync_api import expect

from farstar.formats.native.packs import PACK
from tests.browser.pages import button, dialog, follow, link, usable

SAMPLE = Path(__file__).parent.parent / "samples" / "pack-v1.yaml"


def test_a_referee_adds_a_race_and_corrects_a_price_from_the_book(server, laptop, phone, tmp_path):
    referee = server.campaign()
    desk, ann = laptop(referee), phone(referee.invite("Ann"))
    table = referee.url.rpartition("/")[2]

    desk.goto(f"{referee.url}/settings")
    follow(desk, button(desk, "Add Tessarine"))
    (tmp_path / "ours.yaml").write_bytes(SAMPLE.read_bytes().replace(b"skill: piloting", b"skill: pilot"))
    desk.get_by_label("Pack file").set_input_files(tmp_path / "ours.yaml")
    button(desk, "Add the pack").click()
    expect(desk.locator("#house-rules .problem")).to_contain_text("ours.yaml, line 11")

    ann.goto(f"/characters/paper?table={table}")
    ann.get_by_label("Character's name").fill("Esk")
    ann.get_by_role("combobox", name="Race").select_option(label="Tessarine")
    follow(ann, button(ann, "Make the sheet"))
    expect(ann.locator("main")).to_contain_text("Tremor Sense")
    button(desk, "Remove Tessarine").click()
    expect(desk.get_by_text("Esk depends on Tessarine")).to_be_visible()

    shop = f"{ann.url}/shop"
    desk.goto(shop)
    price = "li:has(#buy-knife) .price"
    expect(desk.locator(price)).to_contain_text("10 Cr†")
    form = dialog(desk, link(desk, "Correct Knife"))
    form.get_by_role("spinbutton", name="Cost").fill("12")
    form.get_by_label("Book and page").fill("Our book, page 40")
    usable(desk)
    follow(desk, button(form, "Save the correction"))

    ann.goto(shop)
    expect(ann.locator(price)).to_contain_text("12 Cr")
    expect(ann.locator(price)).not_to_contain_text("†")
    expect(link(ann, "Correct Knife")).to_have_count(0)
    for page, may_correct in ((ann, 0), (desk, 1)):
        page.goto(f"/rules?table={table}&q=knife")
        article = dialog(page, page.locator("#found .tile").first)
        expect(article).to_contain_text("Our book, page 40 (cost)")
        expect(button(article, "Correct")).to_have_count(may_correct)

    desk.goto(f"{referee.url}/settings")
    usable(desk)
    with desk.expect_download() as download:
        link(desk, "Download the corrections as a pack").click()
    corrections = PACK.load(download.value.path()).change
    assert corrections == {"weapons": ({"id": "knife", "cost": 12, "source": "Our book, page 40"},)}
