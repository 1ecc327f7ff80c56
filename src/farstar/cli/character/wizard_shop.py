"""The wizard's shop."""

from collections import Counter
from collections.abc import Callable
from random import Random

from questionary import Choice
from rich.text import Text

from farstar.cli.character.prompts import GoBack, complain, entry, line, menu
from farstar.cli.common import AMBER, console
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import Creation, StepState
from farstar.rules.creation.questions import Answer
from farstar.rules.gear.inventory import counted
from farstar.rules.names import fold
from farstar.rules.records import Item
from farstar.rules.system import RuleSystem


def shop(
    creation: Creation, stage: StepState, earlier: Answer, chooser: Random, note: Callable[[Answer], None]
) -> Answer:
    """`note` is told of each change to the basket, so that leaving loses nothing."""
    system, step, basket = creation.system, stage.step.id, Counter(earlier.amounts)
    wish, shown = "done" if basket else "kit", None
    while True:
        now = creation.preview(step, Answer(amounts=basket))
        if basket != shown:
            _standing(system, now)
            shown = basket
        kit = "Swap all this for a kit that suits me" if basket else "Pick a kit that suits me"
        entries = [Choice(kit, "kit"), Choice("Buy something", "buy")]
        if basket:
            entries.append(Choice("Put something back", "return"))
        wish = menu(stage.question.prompt, [*entries, Choice("Done", "done")], wish)
        if wish == "done":
            return Answer(amounts=basket)
        try:
            if wish == "kit":
                wanted, wish = Counter(creation.suggestion(step, chooser).amounts), "done"
            elif wish == "buy":
                item = _browse(system, now)
                creation.preview(step, Answer(amounts=basket + Counter([item.id])))
                wanted = basket + Counter({item.id: _how_many(item)})
            else:
                held = [Choice(counted(system.items[key].name, count), key) for key, count in basket.items()]
                wanted = basket - Counter([menu("Put back one", held)])
            creation.preview(step, Answer(amounts=wanted))
            basket = wanted
            note(Answer(amounts=basket))
        except RuleError as error:
            complain(error)
        except GoBack:
            continue


def _standing(system: RuleSystem, character: Character) -> None:
    load = system.load(character)
    burden = f"  Load {load.carried.text} of {load.limit.text} {load.condition}" if load else ""
    console().print(Text.assemble((f"{character.count('credits')} {system.money}", f"bold {AMBER}"), burden))
    held = (counted(system.items[key].name, count) for key, count in character.gear.items())
    console().print(f"You have: {', '.join(held) or 'nothing yet'}", style="dim")


def _browse(system: RuleSystem, character: Character) -> Item:
    kinds = [Choice(kind, kind) for kind in dict.fromkeys(item.category for item in system.items.values())]
    kind = menu("What kind?", [Choice("Search by name", "search"), *kinds])
    found = _search(system) if kind == "search" else [i for i in system.items.values() if i.category == kind]
    funds, width, entries = character.count("credits"), max(len(item.name) for item in found), []
    # What cannot be bought stays on offer, since choosing it is how a player learns why not.
    for item in sorted(
        found, key=lambda item: (bool(system.item_barred(character, item)), item.cost > funds)
    ):
        barred = ""
        if system.item_barred(character, item):
            barred = "not allowed"
        elif item.cost > funds:
            barred = "too dear"
        summary, weight = system.item_summary(item), f"{system.weight(item):>4g} {system.weight_unit}"
        title = (
            f"{item.name:{width}}{item.cost:>6} {system.money} {weight}  {barred or summary or item.about}"
        )
        entries.append(entry(title, item.id, f"{item.about}\n{summary}"))
    return system.items[menu(f"Buy, with {funds} {system.money}", entries, search=True)]


def _search(system: RuleSystem) -> list[Item]:
    def matching(text: str) -> list[Item]:
        words = [fold(word) for word in text.split()]
        return [item for item in system.items.values() if all(word in fold(item.name) for word in words)]

    def check(text: str) -> bool | str:
        return bool(matching(text)) or "Nothing is called that. Try part of a name, or < to go back."

    return matching(line("Search for", check=check))


def _how_many(item: Item) -> int:
    def check(text: str) -> bool | str:
        return not text or (text.isdecimal() and len(text) < 4) or "Type a number up to 999."

    return int(line(f"{item.name}, how many", check=check, hint="Enter for 1") or 1)
