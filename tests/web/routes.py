"""Every address in `urls.py`, so that a new one is tried without anyone remembering to."""

import os
import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import django
from django.urls import NoReverseMatch, reverse

import farstar.web

PART = re.compile(r"<(?:\w+:)?(\w+)>")
WEB = Path(farstar.web.__file__).parent
TEMPLATES = sorted(WEB.rglob("*.html"))
DIALOGS = sorted({one.stem for one in TEMPLATES if one.parent.name == "dialogs"})


def patterns():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "farstar.web.settings")
    django.setup()
    from farstar.web.urls import urlpatterns

    def walk(entries, start):
        for entry in entries:
            if hasattr(entry, "url_patterns"):
                yield from walk(entry.url_patterns, start + str(entry.pattern))
            else:
                yield start + str(entry.pattern)

    return list(dict.fromkeys(walk(urlpatterns, "/")))


def addresses(**values):
    """Each pattern with its parts filled in every way. A part not named here tries the values of `key`."""
    values = {"name": DIALOGS, "campaign": values["table"], **values}
    for pattern in patterns():
        choices = [values.get(part, values["key"]) for part in PART.findall(pattern)]
        for chosen in product(*choices):
            yield PART.sub("{}", pattern).format(*chosen)


def dialogs(table, key):
    """The address of each dialog in its own part of the app, since some are linked to only by a script."""
    patterns()
    for template in (one for one in TEMPLATES if one.parent.name == "dialogs"):
        for parts in [table], [table, key]:
            with suppress(NoReverseMatch):
                yield reverse(f"{template.parents[1].name}:dialog", args=[*parts, template.stem])


def panel_names():
    """Of everything that a stream can be asked for."""
    patterns()
    from farstar.web.table.panels import PANELS, STAGE

    return [*PANELS, STAGE]
