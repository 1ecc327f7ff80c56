"""What the form for an own item shows. Whatever is left empty is as the item that it starts from has it."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.http import QueryDict

from farstar.errors import RuleError
from farstar.rules.character.actions import OwnItem
from farstar.rules.character.model import Character
from farstar.rules.gear.figures import SWITCH, Figure
from farstar.rules.gear.own_edits import changes_since, item_at_version
from farstar.rules.gear.own_items import figures_of, kind_and_base
from farstar.rules.records import Item, Named
from farstar.rules.system import RuleSystem
from farstar.rules.values import tidy

PREFIX = "action.own."
# The most letters that a list half as wide as a phone shows.
NARROW = 11
NONE = Named(id="none", name="None")


@dataclass(frozen=True)
class Blank:
    """One figure's field. `usual` is what it comes to if it is left empty."""

    figure: Figure
    field: str
    texts: tuple[str, ...]
    usual: str

    @property
    def options(self) -> tuple[Named, ...]:
        if self.figure.shape == "switch":
            return SWITCH
        if self.figure.shape not in ("choice", "choices"):
            return ()
        removable = self.usual and not self.figure.needed
        return (*self.figure.choices, NONE) if removable or "none" in self.texts else self.figure.choices

    @property
    def wide(self) -> bool:
        long_names = any(len(choice.name) > NARROW for choice in self.figure.choices)
        return long_names or self.figure.shape in ("numbers", "dice list", "choices")


def item_form(system: RuleSystem, character: Character, asked: QueryDict) -> dict[str, Any]:
    """`asked` names an item to edit in `of`, or holds the form as it stood when its kind was changed."""
    key, kinds = asked.get("of", ""), system.item_kinds(system.gear_of(character))
    if key and key not in character.own_items:
        raise RuleError(f"{character.name} no longer has that.")
    stored = character.own_items.get(key)
    typed = _stored(system, character, key) if stored and f"{PREFIX}kind" not in asked else asked
    kind = next((kind for kind in kinds if kind.id == typed.get(f"{PREFIX}kind")), kinds[0])
    models = [item for item in system.items.values() if kind.holds(item)]
    like = next((item for item in models if item.id == typed.get(f"{PREFIX}like")), None)
    blanks = [_blank(system, figure, like or kind.usual, typed) for figure in kind.figures]
    rare = [blank for blank in blanks if not blank.figure.common]
    seen = asked.get("action.seen") or (stored.version if stored else "")
    began = item_at_version(character, key, seen) if stored else None
    return {
        "elsewhere": changes_since(system, character, key, began) if began else [],
        "version": stored.version if stored else "",
        "kinds": kinds,
        "kind": kind,
        "models": [(name, list(items)) for name, items in groupby(models, lambda item: item.category)],
        "like": like,
        "usual_weight": tidy(system.weight(like)) if like else 0,
        "common": [blank for blank in blanks if blank.figure.common],
        "rare": rare,
        "rare_typed": any(blank.texts for blank in rare),
        "typed": {name.rpartition(".")[2]: typed[name] for name in typed},
        "seen": seen,
        "deed": "edit" if stored else "buy" if asked.get("action.do") == "buy" else "gain",
    }


def item_facts(system: RuleSystem, character: Character, key: str) -> list[tuple[str, str]]:
    """The figures that an own item has, with their names."""
    record = system.item(character, key)
    kind, _ = kind_and_base(
        character.own_items[key], system.item_kinds(system.gear_of(character)), system.items
    )
    held = (figure for figure in kind.figures if getattr(record, figure.id))
    return [(figure.name, figure.spelled_out(system.figure_text(figure, record))) for figure in held]


def _field(figure: Figure) -> str:
    if figure.id == "damage":
        return f"{PREFIX}damage"
    return f"{PREFIX}figures.{figure.id}{'[]' if figure.shape == 'choices' else ''}"


def _blank(system: RuleSystem, figure: Figure, start: Item, typed: QueryDict) -> Blank:
    texts = tuple(filter(None, typed.getlist(_field(figure))))
    return Blank(figure, _field(figure), texts, system.figure_text(figure, start))


def _stored(system: RuleSystem, character: Character, key: str) -> QueryDict:
    """The form that would describe the item as it is."""
    own: OwnItem = character.own_items[key]
    kind, start = kind_and_base(own, system.item_kinds(system.gear_of(character)), system.items)
    form = QueryDict(mutable=True)
    weight = "" if own.weight is None or not (own.weight or own.like) else str(tidy(own.weight))
    plain = {"name": own.name, "about": own.about or "", "weight": weight, "kind": kind.id, "like": start.id}
    form.update({PREFIX + name: text for name, text in plain.items()})
    given = figures_of(own, kind)
    for figure in (figure for figure in kind.figures if figure.id in given):
        value = given[figure.id]
        if figure.shape == "switch":
            texts = ["yes" if value else "no"]
        elif figure.shape in ("choice", "choices"):
            texts = list(value) if isinstance(value, tuple) else [value or ""]
        else:
            texts = ["0" if value == 0 else figure.shown(value)]
        form.setlist(_field(figure), [text for text in texts if text] or ["none"])
    return form
