"""The table display's link. What it may not see is in `test_secrets.py`."""

from tests.web.campaign_files import exported, exported_text, imported
from tests.web.server import Seat
from tests.web.support import change, display_code, picture, upload


def screen(referee, code):
    return Seat(referee.server, referee.server.client(), f"display-{code}", "")


def test_only_the_referee_opens_it_and_a_second_press_keeps_the_link(referee, ann):
    assert ann.client.post(f"{ann.url}/display", data={"change": "open"}).status_code == 403
    code = display_code(referee)
    assert display_code(referee) == code and code not in exported_text(referee)
    assert ann.client.get(f"{ann.url}/display").status_code == 403
    assert "The Rim" in referee.server.client().get(f"/display/{code.upper()}").text


def test_a_table_with_no_display_has_no_empty_code(referee, server):
    with screen(referee, "").stream() as messages:
        assert list(messages) == ["gone"]


def test_replacing_or_closing_the_link_shuts_the_screen_out_at_once(referee):
    for press in ("replace", "close"):
        old = screen(referee, code := display_code(referee))
        with old.stream() as messages:
            assert display_code(referee, press) != code
            assert list(messages) == ["gone"]
        assert old.client.get(f"/display/{code}").status_code == 404


def test_it_shows_the_joining_code_only_while_that_is_wanted_and_open(referee, ann):
    with screen(referee, display_code(referee)).stream(seen=1, panels="joining") as messages:
        assert "Scan" not in next(messages)["panels"]["joining"]
        display_code(referee, "invite")
        assert "Scan to join" in next(messages)["panels"]["joining"]
        with ann.stream(panels="joining") as others:
            assert next(others)["panels"] == {}
        referee.client.post(f"{referee.url}/invitation", data={"close": "yes"})
        assert "Scan" not in next(messages)["panels"]["joining"]


def test_it_loads_portraits_and_keeps_names_as_text(referee, ann):
    key, code = ann.quick(name="<script>Kix"), display_code(referee)
    upload(ann.client, f"{ann.url}/characters/{key}/portrait", picture())
    change(ann, key, "wound", points=1)
    display = screen(referee, code)
    page, portrait = display.client.get(f"/display/{code}").text, f"{display.url}/characters/{key}/portrait"
    assert "&lt;script&gt;Kix" in page and "<script>Kix" not in page and portrait in page
    assert display.client.get(portrait).headers["content-type"] == "image/jpeg"
    assert upload(display.client, portrait, picture()).status_code == 404


def test_the_link_follows_a_campaign_that_is_updated_from_its_file(referee):
    code = display_code(referee)
    newer = imported(referee, exported(referee), twice="update")
    newer.do("configure", name="Renamed")
    assert "Renamed" in referee.client.get(f"/display/{code}").text
