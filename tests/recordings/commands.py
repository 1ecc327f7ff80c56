"""What the commands print with `--json`, and what the API says that it takes and gives."""

import json
import re
import shlex

from tests.support import farstar

GENERAL = """
roll 4d6kh3+2 --seed 1
odds 2d6
table roll {samples}/tables-v1.yaml --times 3 --seed 1
pack check {samples}/pack-v1.yaml
adventure review {samples}/adventure-v1.yaml
rules laser pistol
"""
FOR_EACH_SYSTEM = """
character new --system {system} --quick --seed 1 -o one.json
character new --system {system} --quick --seed 2 -o two.json
character enter --system {system} --name Ada --gear knife -o paper.json
character gain one.json knife
character wound one.json 2
character heal one.json 1
character award one.json 1 --seed 1
character improve one.json
character undo one.json
character audit one.json
character convert one.json --to {other} -o converted.json
check one.json STR --seed 1
contest one.json STR two.json STR --seed 1
opponent list --system {system}
opponent new --system {system} --creature --size large --seed 7 -o beast.json
opponent new --system {system} --role pirate --strength 2 --seed 1 -o pirate.json
opponent show pirate.json
forecast --party one.json --foes pirate.json --seed 1
forecast --party one.json --party two.json --foes pirate.json --foes beast.json --seed 1
adventure generate --system {system} --theme rescue --seed 7 -o story.yaml
"""
# What differs from one run to the next: ids, and times.
_FLEETING = re.compile(
    r"\b[0-9a-f]{32}\b|\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\d{4}-\d\d-\d\dT[\d:.+Z]+"
)


def printed(script, **blanks):
    """Run it in an empty folder. Fractions are rounded, since their last digits depend on the processor."""
    lines = []
    for line in script.strip().splitlines():
        run = farstar(*(word.format(**blanks) for word in shlex.split(line)), "--json")
        assert run.code in (0, 1), f"{line}: {run.err}"
        output = json.loads(run.out, parse_float=lambda text: round(float(text), 6))
        text = _FLEETING.sub("*", json.dumps(output, ensure_ascii=False))
        lines += [f"$ {line}", text.replace(str(blanks.get("samples")), "samples")]
    return "\n".join(lines) + "\n"


def api(schema):
    """A line for each address and each kind of object. Prose is left out, since no program depends on it."""
    parts = schema["paths"] | schema["components"]["schemas"]
    return "".join(
        f"{name} {json.dumps(_without_prose(parts[name]), sort_keys=True)}\n" for name in sorted(parts)
    )


def _without_prose(part):
    if isinstance(part, list):
        return [_without_prose(one) for one in part]
    if not isinstance(part, dict):
        return part
    prose = {key for key in ("description", "summary") if isinstance(part.get(key), str)}
    return {key: _without_prose(one) for key, one in part.items() if key not in prose}
