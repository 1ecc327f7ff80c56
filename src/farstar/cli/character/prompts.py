"""The wizard's prompts: menus and lines of text, any of which can go back."""

from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import Any

import questionary
from questionary import Choice, Separator
from rich.text import Text

from farstar.cli.common import AMBER, CYAN, console
from farstar.dice import TypedRoller
from farstar.errors import DiceError

STYLE = questionary.Style(
    [("qmark", f"fg:{CYAN}"), ("pointer", f"fg:{AMBER} bold"), ("highlighted", f"fg:{AMBER} bold"),
     ("answer", f"fg:{AMBER}"), ("separator", f"fg:{CYAN}"), ("instruction", "fg:#888888")]
)  # fmt: skip
BACK = "← Back"
# What questionary prints before a description.
LEAD = len("  Description: ")


class GoBack(Exception):
    """The player wants the step before."""


def entry(title: str, value: Any, about: str = "") -> Choice:
    """A line of a menu, fitted to the terminal: questionary cuts whatever runs past the edge."""
    width, fitted = max(console().width, 40), Text(title.rstrip())
    fitted.truncate(width - 4, overflow="ellipsis")
    lines = [line for part in about.splitlines() for line in wrap(part, width - LEAD - 1)]
    return Choice(fitted.plain, value, description=f"\n{' ' * LEAD}".join(lines) or None)


def menu(
    prompt: str,
    choices: Sequence[Choice | Separator],
    default: Any = None,
    *,
    search: bool = False,
    back: bool = True,
) -> Any:
    """The menu is wiped once answered; `chosen` leaves a line in its place."""
    values = [choice.value for choice in choices if not choice.disabled]
    keys = "type to narrow" if search else "arrows, Enter"
    entries = list(choices)
    if back:
        entries.append(Choice(BACK, BACK))
        keys += "; Esc goes back"
    question = questionary.select(
        prompt,
        entries,
        default=default if default in values else None,
        style=STYLE,
        qmark="›",
        instruction=f"({keys})",
        use_search_filter=search,
        use_jk_keys=False,
        erase_when_done=True,
    )
    if back:
        bindings: Any = question.application.key_bindings
        bindings.add("escape", eager=True)(lambda event: event.app.exit(result=BACK))
    picked = question.unsafe_ask()
    if picked == BACK:
        raise GoBack
    return picked


def chosen(text: str) -> None:
    console().print(Text.assemble(("› ", CYAN), (text, AMBER)))


def line(
    prompt: str, default: str = "", check: Callable[[str], bool | str] = lambda _: True, hint: str = ""
) -> str:
    """A lone `<` goes back."""
    typed: str = questionary.text(
        f"{prompt} ({hint}):" if hint else f"{prompt}:",
        default,
        validate=lambda text: text.strip() == "<" or check(text),
        style=STYLE,
        qmark="›",
    ).unsafe_ask()
    if typed.strip() == "<":
        raise GoBack
    return typed.strip()


def confirm(prompt: str, default: bool) -> bool:
    return bool(questionary.confirm(prompt, default, style=STYLE, qmark="›", auto_enter=False).unsafe_ask())


def complain(problem: object) -> None:
    console().print(str(problem), style="red")


class AskingRoller:
    """Asks the player for the faces of real dice, once any that were `typed` ahead have run out."""

    def __init__(self, what: str, typed: list[str]) -> None:
        self.what, self.typed = what, typed

    def faces(self, count: int, sides: int) -> list[int]:
        if len(self.typed) >= count:
            ahead = TypedRoller(" ".join(self.typed[:count])).faces(count, sides)
            del self.typed[:count]
            return ahead
        self.typed.clear()

        def read(text: str) -> list[int]:
            typed = TypedRoller(text)
            faces = typed.faces(count, sides)
            typed.finish()
            return faces

        def check(text: str) -> bool | str:
            try:
                return bool(read(text))
            except DiceError as error:
                return str(error)

        hint = "one number; 00 is 100" if sides == 100 else "each die, with spaces" if count > 1 else ""
        return read(line(f"{self.what}: roll {count}d{sides}", check=check, hint=hint))
