"""Converting a character from its sheet, and the referee's roster."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, link, part, usable


def test_a_player_reads_the_report_and_then_converts(server, phone):
    referee = server.campaign()
    player = referee.invite("Pat")
    key = player.quick(name="Rax", race="yazirian")
    before = player.client.get(f"{player.url}/characters/{key}/file").content
    assert referee.invite("Sam").client.post(f"{player.url}/characters/{key}/convert").status_code == 403
    page = phone(player)
    page.goto(f"{player.url}/characters/{key}")
    box = dialog(part(page, "Details"), "More")
    button(box, "Convert to another game").click()
    button(box, "D30 Basic").click()
    expect(box).to_contain_text("Comeliness 13, the median")
    usable(page)
    follow(page, box.get_by_role("button", name="Make the D30 Basic character"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("Rax")
    expect(page.locator("#sheet")).to_contain_text("LSP")
    assert player.url not in page.url
    assert player.client.get(f"{player.url}/characters/{key}/file").content == before


def test_the_referee_downloads_the_roster(server, laptop):
    referee = server.campaign()
    player = referee.invite("=Pat")
    player.quick(name="Zoë")
    page = laptop(referee)
    page.goto(f"{referee.url}/settings")
    with page.expect_download() as download:
        link(page, "Roster for a spreadsheet").click()
    assert download.value.suggested_filename == "The Rim roster.csv"
    assert '"Zoë","\'=Pat","Star Frontiers"' in download.value.path().read_text(encoding="utf-8-sig")
    assert player.client.get(f"{player.url}/roster").status_code == 403
