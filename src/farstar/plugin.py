"""All that the author of a rule system needs. `docs/programming/new-system.md` shows it in use."""

from farstar.combat import profiles
from farstar.combat.attacks import hits
from farstar.combat.attacks.for_forecast import profile_of, unfollowed
from farstar.combat.attacks.rules import AttackRules
from farstar.combat.attacks.strike import Attack, AttackRoll, Strike, ToHit
from farstar.combat.fighter import REACH, Fighter
from farstar.combat.fighter_rules import COVERS
from farstar.combat.health import Health, Wounds
from farstar.combat.machines.building import Builder, Design
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.terms import Duration, Harm, JobTerms
from farstar.combat.model.fight import Effect
from farstar.combat.model.layout import Area
from farstar.combat.model.opponent import Affliction, NaturalAttack, Opponent, Programming, Stat, Trait
from farstar.combat.model.things import Thing
from farstar.combat.movement import Mover
from farstar.combat.movement import Step as Movement
from farstar.combat.offers import Manoeuvre, Offer, Option, Picked, Plan, Setting, Takes
from farstar.combat.opponents.bestiary import Bestiary, RobotKind
from farstar.combat.opponents.stat_blocks import AttackLine
from farstar.combat.opponents.wildlife import Build, Gifts, Sketch
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.rules import provisions, timers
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
from farstar.rules.gear.wear import Wear
from farstar.rules.names import quantity, slug
from farstar.rules.provisions import Provisions
from farstar.rules.records import Item, Model, Named, Record, load_data
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.sheet.model import Load, Pool, Row, Section
from farstar.rules.stars.articles import atlas_articles
from farstar.rules.stars.atlas import ATLAS_NOUNS, Atlas, Route, Star, Ticket, World
from farstar.rules.system import Improvement, PaperField, RuleSystem, Step
from farstar.rules.timers import Span, Timer
from farstar.rules.values import Term, Value, total
from farstar.rules.vehicles import Mishap, VehicleKind

__all__ = [
    "ATLAS_NOUNS",
    "COVERS",
    "REACH",
    "Affliction",
    "Against",
    "Answer",
    "Area",
    "Article",
    "Atlas",
    "Attack",
    "AttackLine",
    "AttackRoll",
    "AttackRules",
    "Bestiary",
    "Blank",
    "Blanks",
    "Build",
    "Builder",
    "Character",
    "Check",
    "Choice",
    "CombatRules",
    "Design",
    "Dial",
    "Dials",
    "Duration",
    "Effect",
    "Enter",
    "Fact",
    "Fighter",
    "Figure",
    "Gifts",
    "Harm",
    "Health",
    "Improvement",
    "Item",
    "ItemKind",
    "JobTerms",
    "Load",
    "MachineRules",
    "Manoeuvre",
    "Mishap",
    "Model",
    "Move",
    "Movement",
    "Mover",
    "Moves",
    "Named",
    "NaturalAttack",
    "Offer",
    "Opponent",
    "Option",
    "PaperField",
    "Pick",
    "Picked",
    "Plan",
    "Pool",
    "Programming",
    "Provisions",
    "Record",
    "RobotKind",
    "Rolls",
    "Route",
    "Row",
    "RuleSystem",
    "Scene",
    "Section",
    "Setting",
    "Situation",
    "Sketch",
    "Span",
    "Speed",
    "Star",
    "Stat",
    "Step",
    "Strike",
    "Takes",
    "Term",
    "Thing",
    "Throw",
    "Ticket",
    "Timer",
    "ToHit",
    "Trait",
    "Value",
    "VehicleKind",
    "Wear",
    "Workpiece",
    "World",
    "Wounds",
    "article",
    "atlas_articles",
    "history_terms",
    "hits",
    "load_data",
    "name_step",
    "profile_of",
    "profiles",
    "provisions",
    "quantity",
    "shop_step",
    "slug",
    "timers",
    "total",
    "unfollowed",
]
