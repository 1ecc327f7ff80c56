"""The wizard's prompts: menus and lines of text, any of which can go back."""

from collections.abc import Callable, Sequence
from typing import Any

import questionary
from questionary import Choice, Separator

from farstar.cli.common import AMBER, CYAN, console
from farstar.dice import TypedRoller
from farstar.errors import DiceError

STYLE = questionary.Style(
    [("qmark", f"fg:{CYAN}"), ("pointer", f"fg:{AMBER} bold"), ("highlighted", f"fg:{AMBER} bold"),
     ("answer", f"fg:{AMBER}"), ("separator", f"fg:{CYAN}"), ("instruction", "fg:#888888")]
)  # fmt: skip
BACK = "← Back"


class GoBack(Exception):
    """The player wants the step before."""


def menu(
    prompt: str, choices: Sequence[Choice | Separator], default: Any = None, search: bool = False
) -> Any:
    values = [choice.value for choice in choices if not choice.disabled]
    picked = questionary.select(
        prompt,
        [*choices, Choice(BACK, BACK)],
        default=default if default in values else None,
        style=STYLE,
        qmark="›",
        instruction="(type to search)" if search else "(arrows, then Enter)",
        use_search_filter=search,
        use_jk_keys=False,
    ).unsafe_ask()
    if picked == BACK:
        raise GoBack
    return picked


def line(
    prompt: str, default: str = "", check: Callable[[str], bool | str] = lambda _: True, hint: str = ""
) -> str:
    """A lone `<` goes back."""
    typed: str = questionary.text(
        prompt,
        default,
        validate=lambda text: text.strip() == "<" or check(text),
        style=STYLE,
        qmark="›",
        instruction=f"({hint})" if hint else None,
    ).unsafe_ask()
    if typed.strip() == "<":
        raise GoBack
    return typed.strip()


def confirm(prompt: str, default: bool) -> bool:
    return bool(questionary.confirm(prompt, default, style=STYLE, qmark="›", auto_enter=False).unsafe_ask())


def complain(problem: object) -> None:
    console().print(str(problem), style="red")


class AskingRoller:
    """Asks the player for the faces of real dice."""

    def __init__(self, what: str) -> None:
        self.what = what

    def faces(self, count: int, sides: int) -> list[int]:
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
