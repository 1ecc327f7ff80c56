"""Each picture is stored once, shown only to those who may see it, and freed when nothing needs it."""

from base64 import b64decode, b64encode
from hashlib import sha256
from io import BytesIO

from PIL import Image

from tests.web.campaign_files import exported, imported, parts_of
from tests.web.frozen_play import adventure_file, errand, noise
from tests.web.server import Seat, Server
from tests.web.stage.screens import Screen
from tests.web.storage.rows import bytes_used, count, sql
from tests.web.support import upload
from tests.web.workshop.tabs import Tab


def shelved(referee, image):
    page = upload(referee.client, "/adventures/import", adventure_file(errand("frontier", image)))
    return Tab(referee.client, page.raise_for_status().url.path)


def run(referee, tab):
    referee.client.post(
        f"{referee.url}/story/run", data={"adventure": tab.home.split("/")[2]}
    ).raise_for_status()


def drawn(seat):
    """The picture on its map, which must come in one piece."""
    (picture,) = Screen(seat, "/story").pictures().values()
    return b64encode(picture).decode()


def test_a_word_costs_a_word_however_large_the_map(own_server):
    referee, image, folder = own_server.campaign(), noise(1024, 1, "PNG"), own_server.folder
    tab = shelved(referee, image)
    run(referee, tab)
    for number, (page, field) in enumerate([("step=outline", "briefing"), ("part=deck", "keys.0.note")] * 5):
        before = bytes_used(folder)
        tab.at(page).type(field, f"Word {number}").raise_for_status()
        run(referee, tab)
        assert bytes_used(folder) - before <= 50 * 1024
    assert referee.get("/story")["briefing"] == "Word 8"
    copy = imported(referee, exported(referee), twice="both")
    assert drawn(copy) == tab.stored().maps["deck"].image == image
    assert count(folder, "storedpicture") == 1 and bytes_used(folder) < 4 * 2**20


def test_a_picture_is_freed_once_no_undo_can_bring_it_back(own_server):
    referee, image, folder = own_server.campaign(), noise(40, 1), own_server.folder
    tab = shelved(referee, image).at("part=deck")
    tab.press("Delete")
    assert tab.stored().maps == {} and count(folder, "storedpicture") == 1
    assert tab.press("Undo").stored().maps["deck"].image == image
    tab.press("Redo")
    # As 200 later changes would.
    sql(folder, "UPDATE web_revision SET size = 100000000")
    for number in range(30):
        assert count(folder, "storedpicture") == 1
        tab.at("step=outline").type("briefing", f"Word {number}").raise_for_status()
    assert count(folder, "storedpicture") == count(folder, "pictureholder") == 0


def test_a_player_gets_no_unrevealed_pixel_by_any_address(referee, ann):
    halves, saved = Image.new("RGB", (160, 160), "red"), BytesIO()
    halves.paste("blue", (80, 0, 160, 160))
    halves.save(saved, "PNG")
    image, digest = b64encode(saved.getvalue()).decode(), sha256(saved.getvalue()).hexdigest()
    key = ann.quick()
    referee.do("run", adventure=errand("frontier", image))
    shown = Image.open(BytesIO(b64decode(drawn(ann))))
    assert shown.getpixel((30, 30))[0] > 200 and shown.getpixel((130, 30))[2] < 100
    assert drawn(referee) == image
    for page in "/story", "/log?until=9", "":
        assert digest not in ann.client.get(ann.url + page).text
    assert ann.send("portrait", character=key, portrait=f"sha256:{digest}").status_code == 422
    assert ann.client.get(f"{ann.url}/export").status_code == 403


def test_text_that_looks_like_a_picture_or_its_name_stays_text(referee):
    image = noise(16, 1)
    referee.do("portrait", character=referee.quick(), portrait=image)
    for text in image, f"sha256:{sha256(b64decode(image)).hexdigest()}":
        referee.do("notes", text=text)
        assert imported(referee, exported(referee), twice="both").get()["notes"] == text


def test_a_lost_picture_is_grey_and_shuts_nothing(tmp_path):
    image = noise(40, 1)
    with Server(tmp_path) as server:
        referee = server.campaign()
        referee.do("portrait", character=referee.quick(), portrait=noise(16, 2))
        referee.do("run", adventure=errand("frontier", image))
    sql(tmp_path, "UPDATE web_storedpicture SET data = x'00'")
    with Server(tmp_path) as server:
        referee = Seat(server, server.client(host=True), referee.campaign, "referee")
        assert Image.open(BytesIO(b64decode(drawn(referee)))).getpixel((5, 5)) == (128, 128, 128)
        assert referee.client.get(f"{referee.url}/pdf").content.startswith(b"%PDF")
        data = exported(referee)
        assert sum("pictures/" in name for name in parts_of(data)) == 1
        assert drawn(imported(referee, data, twice="both")) == drawn(referee)
        shelved(referee, image)
    with Server(tmp_path) as server:
        assert drawn(Seat(server, server.client(host=True), referee.campaign, "referee")) == image


def test_a_newer_copy_with_a_damaged_picture_is_refused(referee):
    referee.do("run", adventure=errand("frontier", noise(200, 1)))
    assert "cannot be used" in referee.send("run", adventure=errand("frontier", noise(200, 1)[:2000])).text
