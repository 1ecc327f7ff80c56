"""The referee gets a map on to the table from one dialog."""


def test_the_dialog_lays_each_kind(referee):
    referee.quick()
    for kind in ("ground", "cover", "ship", "cave", "outpost", "laboratory"):
        referee.client.post(f"{referee.url}/maps", data={"make": kind, "seed": "1"}).raise_for_status()
    assert "Forget Ship" in referee.client.get(f"{referee.url}/maps").text
