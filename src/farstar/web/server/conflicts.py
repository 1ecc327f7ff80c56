"""Asking the referee before a save goes ahead, as when another tab has changed the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from pydantic_core import to_json

from farstar.errors import RuleError
from farstar.web.server.replies import show

NONSENSE = "That form does not make sense. Reload the page."
# The header of a reply after which what was typed is still unsaved.
NOT_DONE = "Farstar-Not-Done"


class NeedsChoice(RuleError):
    """Nothing is saved until the request is sent again with the `choice` of one of the template's buttons."""

    def __init__(self, message: str, template: str, **context: Any) -> None:
        super().__init__(message)
        self.template, self.context = template, context


@dataclass(frozen=True)
class Clash:
    """One thing that this tab and another have each changed in their own way, in words."""

    label: str
    mine: str
    theirs: str


def digest(*things: object) -> str:
    """A short token that changes whenever these things do."""
    return sha256(to_json(things)).hexdigest()[:16]


def chosen(choice: str, token: str) -> str:
    """A button's `choice` is its answer and the token of its question. It answers no other question."""
    answer, _, asked = choice.partition(":")
    return answer if asked == token else ""


def settle(clashes: Sequence[Clash], choice: str, joinable: bool = False) -> str:
    """The referee's choice: `mine`, `theirs` or, if they are `joinable` texts, `both`. Without one, asks."""
    token = digest([(clash.label, clash.theirs) for clash in clashes])
    answer = chosen(choice, token)
    if answer in ("mine", "theirs") or (joinable and answer == "both"):
        return answer
    message = "It was changed in another tab too."
    raise NeedsChoice(message, "shared/conflict", clashes=clashes, token=token, joinable=joinable)


def put_to_form(request: HttpRequest, question: NeedsChoice) -> HttpResponse:
    """Shows the question in the `.question` of the form that was sent, and leaves the rest as it is typed."""
    response = show(request, question.template, **question.context)
    response["HX-Retarget"], response["HX-Reselect"] = "find .question", ".asking"
    response["HX-Reswap"], response[NOT_DONE] = "innerHTML", question.args[0]
    return response
