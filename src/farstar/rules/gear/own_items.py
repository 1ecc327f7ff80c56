"""Making an item that no list has into the same kind of record as a listed one, so that no rule tells them apart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from farstar.errors import RuleError
from farstar.rules.character.actions import OwnItem
from farstar.rules.gear.figures import Figure
from farstar.rules.limits import first_problem
from farstar.rules.names import either, find, matches
from farstar.rules.records import MARKS, Item, Named

# The category of every own item's record.
UNLISTED = "Unlisted"
Items = Mapping[str, Item]
Fields = dict[str, Any]


@dataclass(frozen=True)
class ItemKind:
    """A kind of item that a player can describe, such as a ranged weapon.

    Attributes:
        usual: The record that an item of this kind starts from. The item's record has the same class.
        figures: The fields that a player can type.
        holds: Whether a listed item is of this kind, so that an own item can be `like` it. The first kind
            that holds it is taken, and by default a kind holds everything.
        complete: Is handed the record's fields and the ids of the figures that were given. It fills in, in
            place, the fields that follow from those, or raises `RuleError`.
        weight: The name of the field that holds the weight.
    """

    id: str
    name: str
    usual: Item
    figures: tuple[Figure, ...] = ()
    holds: Callable[[Item], bool] = lambda item: True
    complete: Callable[[Fields, set[str]], None] = lambda fields, given: None
    weight: str = "kg"

    def takes(self, name: str) -> bool:
        """Whether it has a figure with this id, name or alias."""
        return bool(matches(name, self.figures))


# The kinds that a system has, given the items that their figures may name, such as ammunition.
Kinds = Callable[[Items], Sequence[ItemKind]]


def blank_record(model: type[Item] = Item, **fields: Any) -> Item:
    """What a kind starts from. It need not be fit for play until the player's figures are added."""
    return model.model_construct(id="", name="", category=UNLISTED, cost=0, provenance="house", **fields)


PLAIN = ItemKind("gear", "Equipment", blank_record())


def typed(own: OwnItem) -> dict[str, str]:
    """All of its figures, with the damage among them."""
    return ({"damage": own.damage} if own.damage else {}) | (own.figures or {})


def kind_and_base(own: OwnItem, kinds: Sequence[ItemKind], listed: Items) -> tuple[ItemKind, Item]:
    """Its kind, and the record that it starts from."""
    if own.like:
        model = find(own.like, listed.values(), "listed item")
        if kind := next((kind for kind in kinds if kind.holds(model)), None):
            return kind, model
        raise RuleError(f"The rules know {model.name} by its name, so nothing else can work like it.")
    if own.kind:
        chosen = find(own.kind, (Named(id=kind.id, name=kind.name) for kind in kinds), "kind of item").id
        return next((kind, kind.usual) for kind in kinds if kind.id == chosen)
    given = typed(own)
    fitting = [kind for kind in kinds if all(map(kind.takes, given))] or [kinds[0]]
    if given and (own.ranged or "ranges" in given):
        fitting.sort(key=lambda kind: kind.id != "ranged")
    return fitting[0], fitting[0].usual


def own_records(own_items: Mapping[str, OwnItem], kinds: Kinds, listed: Items) -> dict[str, Item]:
    """The record of each, by key. Those that need ammunition come last, since it may be an own item too."""
    records: dict[str, Item] = {}
    for fed in (False, True):
        batch = {key: own for key, own in own_items.items() if ("ammo" in typed(own)) == fed}
        if batch:
            known = kinds({**listed, **records})
            records |= {key: _record(key, own, known, listed) for key, own in batch.items()}
    return records


def figures_of(own: OwnItem, kind: ItemKind) -> dict[str, Any]:
    """What was given, read and keyed by field."""
    if kind is PLAIN and not own.figures:
        # A system with no kinds of its own reads `damage` for itself.
        return {}
    given = ((_figure(kind, name), text) for name, text in typed(own).items())
    return {figure.id: figure.read(text) for figure, text in given}


def by_ids(own: OwnItem, kinds: Sequence[ItemKind], listed: Items) -> OwnItem:
    """As it is stored: with ids for its figures and their choices, so that renaming its ammunition breaks nothing."""
    if not own.figures:
        return own
    figures = {}
    with naming(own):
        kind, _ = kind_and_base(own, kinds, listed)
        for name, text in own.figures.items():
            figure = _figure(kind, name)
            figures[figure.id] = (figure.read(text) or "none") if figure.shape == "choice" else text
    return own.model_copy(update={"figures": figures})


def _figure(kind: ItemKind, name: str) -> Figure:
    if found := matches(name, kind.figures):
        return found[0]
    known = f" It takes {either(one.id for one in kind.figures)}." if kind.figures else ""
    raise RuleError(f"{kind.name} has no figure called {name!r}.{known}")


@contextmanager
def naming(own: OwnItem) -> Iterator[None]:
    """Puts the item's name before any refusal."""
    try:
        yield
    except ValidationError as error:
        raise RuleError(f"{own.name}: {first_problem(error)}.") from None
    except RuleError as error:
        raise RuleError(f"{own.name}: {error}") from None


def _record(key: str, own: OwnItem, kinds: Sequence[ItemKind], listed: Items) -> Item:
    with naming(own):
        kind, start = kind_and_base(own, kinds, listed)
        given = figures_of(own, kind)
        fields = {field: value for field, value in dict(start).items() if field not in MARKS}
        fields |= {"id": key, "name": own.name, "aliases": (), "about": own.about or "", "contents": {}}
        fields |= {"category": UNLISTED, "provenance": "house", "cost": 0, **given}
        if own.weight is not None:
            fields[kind.weight] = own.weight
        kind.complete(fields, set(given))
        return type(start).model_validate(fields)
