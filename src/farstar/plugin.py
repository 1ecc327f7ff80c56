"""All that the author of a rule system needs. `docs/new-system.md` shows it in use."""

from farstar.rules.character.actions import Enter
from farstar.rules.character.history import history_terms
from farstar.rules.character.model import Character
from farstar.rules.checks import Against, Check, Situation
from farstar.rules.creation.questions import (
    Answer,
    Blank,
    Blanks,
    Choice,
    Dial,
    Dials,
    Move,
    Moves,
    Pick,
    Rolls,
    Throw,
)
from farstar.rules.creation.steps import name_step, shop_step
from farstar.rules.gear.figures import Figure
from farstar.rules.gear.own_items import ItemKind
from farstar.rules.records import Item, Record
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.sheet.model import Load, Pool, Row, Section
from farstar.rules.system import Improvement, PaperField, RuleSystem, Step
from farstar.rules.values import Term, Value, total

__all__ = [
    "Against",
    "Answer",
    "Article",
    "Blank",
    "Blanks",
    "Character",
    "Check",
    "Choice",
    "Dial",
    "Dials",
    "Enter",
    "Fact",
    "Figure",
    "Improvement",
    "Item",
    "ItemKind",
    "Load",
    "Move",
    "Moves",
    "PaperField",
    "Pick",
    "Pool",
    "Record",
    "Rolls",
    "Row",
    "RuleSystem",
    "Section",
    "Situation",
    "Step",
    "Term",
    "Throw",
    "Value",
    "article",
    "history_terms",
    "name_step",
    "shop_step",
    "total",
]
