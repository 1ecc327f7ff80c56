import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "programming" / "api.md").read_text("utf-8")


def test_the_manual_names_every_address(server):
    paths = server.client().get("/api/openapi.json").json()["paths"]
    named = [
        f"`{method.upper()} {path.removeprefix('/api').format(campaign='ID', key='KEY')}`"
        for path, methods in paths.items()
        for method in methods
    ]
    assert len(named) > 5 and [one for one in named if one not in MANUAL] == []


def test_the_manual_names_every_command(server):
    schemas = server.client().get("/api/openapi.json").json()["components"]["schemas"]
    [commands] = [
        one["properties"]["command"] for one in schemas.values() if "command" in one.get("properties", {})
    ]
    named = commands["discriminator"]["mapping"]
    assert "say" in named and [one for one in named if f"`{one}`" not in MANUAL] == []


@pytest.mark.skipif(not all(map(shutil.which, ("bash", "curl", "jq"))), reason="Needs bash, curl and jq.")
def test_the_manuals_example_runs(server):
    script = re.search(r"```bash\n(.*?)```", MANUAL, re.DOTALL)[1]
    given = os.environ | {"FARSTAR": server.url, "SECRET": server.secret, "no_proxy": "127.0.0.1"}
    said = subprocess.check_output(["bash", "-eo", "pipefail", "-c", script], env=given, text=True)
    assert said.startswith('"c2"') and '"roll": 42' in said and "3 XP" in said
