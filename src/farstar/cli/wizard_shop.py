"""The wizard's shop."""

from collections import Counter
from contextlib import suppress
from random import Random

from questionary import Choice
from rich.text import Text

from farstar.cli.common import AMBER, console
from farstar.cli.prompts import GoBack, complain, line, menu
from farstar.errors import RuleError
from farstar.rules.character import Character
from farstar.rules.creation import Creation, Stage
from farstar.rules.gear import counted
from farstar.rules.questions import Answer
from farstar.rules.system import RuleSystem


def shop(creation: Creation, stage: Stage, earlier: Answer, chooser: Random) -> Answer:
    system, step, basket = creation.system, stage.step.id, Counter(earlier.amounts)
    while True:
        now = creation.preview(step, Answer(amounts=basket))
        _standing(system, now)
        entries = [Choice("Pick a kit that suits me", "kit"), Choice("Buy something", "buy")]
        entries += [Choice("Put something back", "return")] * bool(basket)
        wish = menu(stage.question.prompt, [*entries, Choice("Done", "done")], "done" if basket else "kit")
        if wish == "done":
            return Answer(amounts=basket)
        with suppress(GoBack):
            if wish == "kit":
                wanted = Counter(creation.suggestion(step, chooser).amounts)
            elif wish == "buy":
                wanted = basket + _order(system, now)
            else:
                held = [Choice(counted(system.items[key].name, count), key) for key, count in basket.items()]
                wanted = basket - Counter([menu("Put back one", held)])
            try:
                creation.preview(step, Answer(amounts=wanted))
                basket = wanted
            except RuleError as error:
                complain(error)


def _standing(system: RuleSystem, character: Character) -> None:
    load = system.load(character)
    burden = f"  Load {load.carried.text} of {load.limit.text} {load.condition}" if load else ""
    console().print(Text.assemble((f"{character.count('credits')} {system.money}", f"bold {AMBER}"), burden))
    held = (counted(system.items[key].name, count) for key, count in character.gear.items())
    console().print(f"You have: {', '.join(held) or 'nothing yet'}", style="dim")


def _order(system: RuleSystem, character: Character) -> Counter[str]:
    kinds = dict.fromkeys(item.category for item in system.items.values())
    kind = menu("What kind?", [Choice("Search everything", "any"), *(Choice(kind, kind) for kind in kinds)])
    funds, entries = character.count("credits"), []
    for item in sorted(system.items.values(), key=lambda item: item.cost > funds):
        if kind in ("any", item.category):
            barred = (
                "not allowed" if system.item_barred(character, item) else "too dear" * (item.cost > funds)
            )
            title = (
                f"{item.name:28}{item.cost:>6} {system.money}{system.weight(item):>6g} {system.weight_unit}"
            )
            about = "\n  ".join(filter(None, (item.about, system.item_summary(item))))
            entries.append(Choice(title, item.id, disabled=barred or None, description=about))
    item_id = menu("Buy", entries, search=True)
    count = line(
        "How many?", check=lambda text: not text or (text.isdecimal() and len(text) < 4), hint="Enter for 1"
    )
    return Counter({item_id: int(count or 1)})
