"""`farstar route`."""

import pytest

from farstar.formats.native.packs import PACK
from farstar.rules.packs.model import Pack
from tests.rules.stars.test_atlas import RIM
from tests.support import farstar


def pack_file(folder, system):
    (file := folder / "rim.yaml").write_bytes(PACK.dumps(Pack(name="Rim", system=system, add=RIM)))
    return file


@pytest.mark.parametrize("options", [(), ("--system", "frontier-bx")])
def test_the_contract(options):
    found = farstar("route", "PRENGLAR", "inner reach", "--json", *options).json
    assert (found["light_years"], found["days"]) == (11, 11)
    assert found["stops"] == ["Prenglar", "Cassidine", "Dramune"]
    assert found["fares"] == {"first": 2200, "journey": 1100, "storage": 330}


def test_the_report_marks_what_is_not_checked():
    out = farstar("route", "Gran Quivera", "Triad").out
    assert "Gran Quivera (Prenglar) to Triad (Cassidine)" in out
    assert "7 light-years, 7 days" in out and "700 Cr†" in out and "not checked" in out
    assert "within one star system" in farstar("route", "pale", "new pale").out


def test_a_pack_chooses_its_own_system(tmp_path):
    found = farstar("route", "cinder", "far light", "--pack", pack_file(tmp_path, "d30"), "--json").json
    assert (found["system"], found["days"], found["fares"]["cabin"]) == ("d30", 6, 60)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Prenglar", "Casidine"), "Did you mean Cassidine"),
        (("", "Pale"), "no world or star system"),
        (("Pale", "Triad", "--system", "d30"), "is empty"),
        (("Pale", "Triad", "--system", "gurps"), "no rule system"),
        (("Pale", "Triad", "--pack", "missing.yaml"), "missing.yaml"),
    ],
)
def test_bad_input_exits_2(arguments, cause):
    run = farstar("route", *arguments)
    assert (run.code, run.out) == (2, "") and cause in run.err


def test_no_route_is_refused(tmp_path):
    run = farstar("route", "Pale", "Cinder", "--pack", pack_file(tmp_path, "frontier"))
    assert (run.code, run.err) == (2, "No route leads from Truane's Star to Ember.\n")
