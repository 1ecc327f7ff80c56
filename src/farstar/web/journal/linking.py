"""An entry's text as HTML, in which the names of other entries are links."""

import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import quote

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from farstar.campaign.journal_views import SeenJournal
from farstar.web.server.access import Seated
from farstar.web.server.template_tags import notes

# What a user typed has been escaped by then, so every angle bracket is a tag's.
_NOT_PROSE = re.compile(r"(<a .*?</a>|<code.*?</code>|<[^>]*>)", re.DOTALL)


class Linker:
    """For one seat."""

    def __init__(self, here: Seated, journal: SeenJournal) -> None:
        self._journal, self._base = journal, reverse("journal:journal", args=[here.handle])

    def url(self, key: str) -> str:
        """That of `journal:entry`. A key from an imported campaign may be one that `reverse` refuses."""
        return f"{self._base}/entries/{quote(key, safe='')}"

    def html(self, text: str, own_key: str = "") -> SafeString:
        pieces = _NOT_PROSE.split(notes(text))
        pieces[::2] = ("".join(self._linked(unescape(prose), own_key)) for prose in pieces[::2])
        return SafeString("".join(pieces))

    def _linked(self, prose: str, own_key: str) -> Iterator[str]:
        done = 0
        for start, end, key in self._journal.names.mentions(prose):
            if key != own_key:
                yield escape(prose[done:start])
                yield format_html('<a href="{}">{}</a>', self.url(key), prose[start:end])
                done = end
        yield escape(prose[done:])
