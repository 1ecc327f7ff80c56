"""Every address in `urls.py`, so that a new one is tried without anyone remembering to."""

import os
import re
from itertools import product
from pathlib import Path

import django

import farstar.web

PART = re.compile(r"<(?:\w+:)?(\w+)>")
TEMPLATES = sorted(Path(farstar.web.__file__).parent.rglob("*.html"))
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
