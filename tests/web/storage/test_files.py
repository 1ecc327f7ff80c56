"""Characters and campaigns going out and coming in."""

import json
import re
from html import unescape
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image

from tests.support import farstar
from tests.web.server import Seat
from tests.web.support import change, picture, text_of, upload, value

SAMPLE = Path(__file__).parents[2] / "samples" / "campaign-v1.json"


def export(referee):
    return referee.client.get(f"{referee.url}/export").raise_for_status().content


def imported(referee, data, **fields):
    page = upload(referee.client, "/campaigns/import", data, **fields).raise_for_status()
    return Seat(referee.server, referee.client, page.url.path.split("/")[2], "referee")


def test_a_campaign_comes_back_whole_and_never_twice_unasked(referee, ann):
    key = ann.quick()
    upload(ann.client, f"{ann.url}/characters/{key}/portrait", picture()).raise_for_status()
    referee.do("notes", text="Kaźmierz did it")
    referee.do("call", what="STR")
    wound = change(ann, key, "wound", points=3)
    data = export(referee)
    asked = upload(referee.client, "/campaigns/import", data)
    assert asked.status_code == 409 and "keep both" in asked.text
    copy = imported(referee, data, twice="both")
    assert copy.campaign != referee.campaign
    assert (export(copy), copy.get(), copy.get("/log")) == (data, referee.get(), referee.get("/log"))
    assert ann.client.get(copy.url).status_code == 404
    copy.do("undo", event=wound["number"])
    assert copy.get()["party"][0]["health"] == referee.get()["party"][0]["health"] + 3


def test_updating_a_campaign_keeps_its_players_invitation_and_drafts(referee, ann):
    data = export(referee)
    late, draft = referee.invite("Bob"), ann.client.post(f"/drafts/new?table={ann.campaign}").url
    with ann.stream(seen=2) as messages:
        updated = imported(referee, data, twice="update")
        assert list(messages) == ["gone"]
    assert ann.client.get(ann.url).url.path == referee.client.get(referee.url).url.path == updated.url
    assert ann.client.get(draft).status_code == 200
    # Cy now takes the seat number that Bob had, and Bob must not inherit it.
    referee.invite("Cy")
    assert [player["name"] for player in updated.get()["players"]] == ["Ann", "Cy"]
    assert late.client.get(late.url).status_code == late.client.get(updated.url).status_code == 404
    assert referee.campaign in referee.client.get("/bin").text


def test_a_deleted_campaign_is_restored_only_by_its_referee(referee, ann):
    referee.client.post(f"{referee.url}/delete")
    ann.client.post("/bin", data={"restore": referee.campaign})
    assert (
        ann.client.get(ann.url).status_code
        == ann.client.get(f"/join/{referee.invitation}").status_code
        == 404
    )
    referee.client.post("/bin", data={"restore": referee.campaign})
    assert ann.lines() == ["sat down at the table"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_campaign_still_opens(referee, encoding):
    old = imported(referee, SAMPLE.read_text("utf-8").encode(encoding), twice="both")
    view = old.get()
    assert (view["name"], view["notes"]) == ("The Rim", "The pilot lies.")
    assert [(one["name"], one["player"], one["health"]) for one in view["party"]] == [
        ("Kaźmierz Čech", "Ann", 33)
    ]
    assert [call["check"] for call in view["calls"]] == ["Strength"]
    assert value(old, "c2", "credits") == 150


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file.update(version=3), "newer Farstar"),
        (lambda file: file.update(format="farstar-character"), "not a Farstar campaign"),
        (lambda file: file["events"].pop(1), "cannot follow"),
        (lambda file: file["founded"].update(system="chess"), "chess"),
        (lambda file: file["founded"].update(system="d30"), "cannot be opened"),
        (lambda file: file["founded"].update(options=["flying"]), "flying"),
        (lambda file: file["events"][1]["patches"][0]["character"]["scores"].clear(), "has no STR"),
    ],
)
def test_a_damaged_campaign_is_refused_whole(referee, damage, message):
    file, before = json.loads(SAMPLE.read_bytes()), referee.client.get("/api/campaigns").json()
    damage(file)
    reply = upload(referee.client, "/campaigns/import", json.dumps(file).encode(), twice="update")
    assert reply.status_code == 422 and message in reply.text
    assert referee.client.get("/api/campaigns").json() == before


@pytest.mark.parametrize("at_table", [True, False])
def test_importing_a_character_twice_asks_first(ann, at_table):
    address = f"/characters/import?table={ann.campaign * at_table}"
    data = (SAMPLE.parent / "character-v1-frontier.json").read_bytes()
    replies = [upload(ann.client, address, data, twice=twice) for twice in ("", "", "update", "both")]
    assert [reply.status_code for reply in replies] == [200, 409, 200, 200]
    listed = ann.client.get(ann.url if at_table else "/").text
    # At a table the update takes the same place. Alone, the old one goes to the bin.
    assert [f'{replies[place].url.path}"' in listed for place in (0, 2, 3)] == [at_table, True, True]


def test_a_name_with_accents_is_in_the_pdf_and_its_file_name(ann):
    key = ann.quick(name="Kaźmierz Čech")
    printed = ann.client.get(f"{ann.url}/characters/{key}/pdf")
    assert "Kaźmierz Čech.pdf" in unquote(printed.headers["content-disposition"])
    assert "Kaźmierz Čech" in text_of(printed)
    change(ann, key, "describe", detail="name", text="Rik \U0010fffd")
    assert "anyway" in ann.client.get(f"{ann.url}/characters/{key}/pdf").text


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_the_page_the_api_the_pdf_and_the_terminal_agree(server, system, tmp_path):
    ann = server.campaign(system).invite("Ann")
    key = ann.quick()
    url, sheet = f"{ann.url}/characters/{key}", ann.get(f"/characters/{key}")
    (tmp_path / "one.json").write_bytes(ann.client.get(f"{url}/file").content)
    assert farstar("character", "show", tmp_path / "one.json", "--json").json["values"] == sheet["values"]
    buttons = re.findall(r'number\?of=([^"]+)"[^>]*>.*?<b>([^<]*)', ann.client.get(url).text)
    printed = "".join(text_of(ann.client.get(f"{url}/pdf")).split())
    assert len(buttons) > 15
    for name, shown in buttons:
        number = sheet["values"][unquote(name)]["value"]
        assert "".join(unescape(shown).split()) in printed
        assert (
            type(number) is not int
            or str(abs(number)) in shown.replace(",", "")
            or not re.search(r"\d", shown)
        )
    for name in list(sheet["checks"])[:6]:
        told = ann.do("check", character=key, what=name)["lines"][0]
        target = farstar("check", tmp_path / "one.json", name, "--json").json["target"]
        assert told["detail"].startswith(f"Needed {target} ")
        assert f'name="what" value="{name}"' in ann.client.get(f"{url}/number?of={name}").text


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "I;16"), ("JPEG", "CMYK"), ("GIF", "P"), ("WEBP", "RGB")]
)
def test_a_portrait_is_redrawn_without_its_metadata_and_shown_to_the_table(referee, ann, kind, mode):
    url, exif = f"{ann.url}/characters/{ann.quick()}", Image.Exif()
    exif[0x010E] = "My home address"
    upload(ann.client, f"{url}/portrait", picture((900, 3), kind, mode, exif=exif)).raise_for_status()
    served = referee.invite("Bob").client.get(f"{url}/portrait").content
    assert Image.open(BytesIO(served)).size == (384, 384) and b"home address" not in served
    assert ann.client.get(f"{url}/file").json()["portrait"]


def test_a_bad_portrait_is_refused_and_cannot_stop_the_party_printing(referee, ann):
    key = ann.quick()
    for data in (
        b"",
        b"<svg onload='alert(1)'/>",
        picture((300, 300), "JPEG")[:700],
        picture((8000, 7000), mode="1"),
    ):
        assert upload(ann.client, f"{ann.url}/characters/{key}/portrait", data).status_code == 422
    assert ann.send("portrait", character=key, portrait="AAAA").status_code == 422
    file = ann.client.get(f"{ann.url}/characters/{key}/file").json() | {"portrait": "/9j/AAAA", "id": "other"}
    assert (
        upload(ann.client, f"/characters/import?table={ann.campaign}", json.dumps(file).encode()).status_code
        == 422
    )
    assert referee.client.get(f"{referee.url}/pdf").content.startswith(b"%PDF")
