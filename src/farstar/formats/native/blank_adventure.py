"""A new adventure's file, with the seven steps' questions as comments."""

import json
from importlib.resources import files
from string import Template

from farstar.adventure.model import Adventure
from farstar.rules.creation.drafts import new_id
from farstar.rules.system import RuleSystem


def blank_adventure(system: RuleSystem, title: str) -> bytes:
    """The YAML of a new adventure, with an id of its own."""
    blank = Adventure(id=new_id(), system=system.id, title=title)
    text = files("farstar.formats.native").joinpath("blank_adventure.yaml").read_text(encoding="utf-8")
    # A JSON string is a YAML string, whatever it holds.
    quoted = {key: json.dumps(getattr(blank, key), ensure_ascii=False) for key in ("id", "title")}
    return Template(text).substitute(quoted, system=system.id, ability=system.abilities[0].id).encode()
