"""The tags and filters that every template has, with no `{% load %}`."""

from collections.abc import Iterable, Mapping
from string import digits
from typing import Any, Protocol
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from farstar.formats.printing.emblems import emblem_svg
from farstar.formats.printing.notes import DICE_STAR
from farstar.rules.names import slug
from farstar.rules.records import MEANINGS, SIGNS, Provenance
from farstar.rules.values import Value, tidy

register = template.Library()
# Raw HTML is off in this preset. Pictures would load from elsewhere, and `3d6*10 and 2d6*5` is not italic.
_NOTES = MarkdownIt("js-default", {"breaks": True}).disable("image")


@register.simple_tag
def emblem(name: str) -> SafeString:
    return format_html('<span class="emblem" aria-hidden="true">{}</span>', mark_safe(emblem_svg(name)))


class HasName(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


@register.simple_tag
def options(choices: Mapping[Any, str] | Iterable[HasName], chosen: object = None) -> SafeString:
    """The `<option>`s of a list: `choices` is names by value, or things that have an id and a name.

    The one whose value equals `chosen` is selected. The number 1 does not equal the text "1".
    """
    names = choices.items() if isinstance(choices, Mapping) else ((one.id, one.name) for one in choices)
    rows = ((value, " selected" if value == chosen else "", name) for value, name in names)
    return format_html_join("", '<option value="{}"{}>{}</option>', rows)


@register.simple_tag
def dice_fields(suffix: str, typed: Mapping[str, str] | None) -> dict[str, Any]:
    """The fields that `forms.faces_of` reads: a percentile pair, or one for any other dice."""

    def field(kind: str) -> dict[str, Any]:
        return {"name": kind + suffix, "typed": typed.get(kind + suffix, "") if typed else ""}

    tens = field("tens") | {"label": "Tens die", "faces": [f"{digit}0" for digit in digits]}
    ones = field("ones") | {"label": "Ones die", "faces": digits}
    return field("faces") | {"percentile": (tens, ones)}


@register.filter
def sign(mark: Provenance) -> str:
    """The small sign after a figure that is not plainly from the book. For + and −, see `signed`."""
    return (
        format_html('<sup class="sign" title="{}">{}</sup>', MEANINGS[mark], SIGNS[mark])
        if SIGNS[mark]
        else ""
    )


@register.filter
def meaning(mark: Provenance) -> str:
    return MEANINGS[mark]


@register.filter
def percent(chance: float) -> str:
    return f"{chance:.0%}"


@register.filter
def signed(number: float) -> str:
    return f"{tidy(number):+}"


@register.filter
def times(dice: str) -> str:
    """Dice as people write them: `3d6*10` becomes `3d6 × 10`."""
    return dice.replace("*", " × ").replace("+", " + ")


@register.simple_tag
def signs() -> SafeString:
    """The key to the signs, since a phone cannot hover over one."""
    key = " ".join(f"{SIGNS[mark]} is {meaning}." for mark, meaning in MEANINGS.items() if SIGNS[mark])
    return format_html('<p class="dim hint">{}</p>', key)


@register.filter
def at(things: Any, key: Any) -> Any:
    """`things[key]`, for a key that is held in a variable. It is empty if there is none."""
    return things.get(key, "") if things else ""


@register.filter
def notes(text: str) -> SafeString:
    """A user's Markdown as HTML. Any HTML that they typed stays text."""
    return SafeString(_NOTES.render(DICE_STAR.sub(r"\\*", text)))


@register.simple_tag(takes_context=True)
def number(context: template.Context, value: Value | str, label: str = "") -> str:
    """A value as a button that explains it and, if it is a chance, rolls it."""
    if isinstance(value, str):
        return value
    named = format_html('<span class="label">{}</span>', label) if label else ""
    shown = format_html("{}<b>{}{}</b>", named, value.text, sign(value.mark))
    if not context.get("key"):
        return format_html('<span class="number" title="{}">{}</span>', value.working, shown)
    check = (context.get("checks") or {}).get(value.key)
    # A percentile check's number is its chance already.
    odds = ""
    if check and check.dice != "1d100":
        odds = format_html("<small>{}</small>", percent(check.modified().chance))
    return format_html(
        '<button type="button" id="n-{id}" class="{classes}" aria-label="{name} {text}{action}" '
        'hx-get="{url}?{query}" hx-target="#dialog-body">{shown}{odds}</button>',
        id=slug(value.key),
        classes="number chance" if check else "number",
        name=value.name,
        text=value.text,
        action=", roll" if check else "",
        url=context["number_url"],
        query=urlencode({"of": value.key}),
        shown=shown,
        odds=odds,
    )


@register.filter
def words(text: str) -> list[str]:
    return text.split()
