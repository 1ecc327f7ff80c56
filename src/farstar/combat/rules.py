"""What a system provides so that its fights can be tracked."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Opponent, Stat
from farstar.combat.offers import Offer
from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import either
from farstar.rules.records import Named
from farstar.rules.sheet.model import Pool
from farstar.rules.system import RuleSystem
from farstar.rules.values import Value

if TYPE_CHECKING:
    from farstar.combat.profiles import Profile


@dataclass(frozen=True)
class Speed:
    """An initiative roll. Of equal totals, the higher `tiebreak` goes first."""

    dice: str
    modifier: Value
    tiebreak: int = 0


class CombatRules(ABC):
    """A system has fights if it has a method `combat()` that returns one of these.

    Methods that take a Scene change it in place, and may raise RuleError at any point.
    """

    # One initiative roll for each side, whose members then act in any order. Otherwise one for each character
    # and each group of foes.
    by_side: bool = False
    initiative_each_round: bool = True
    # Whether enemies who tie even on the tiebreak both act, whichever falls.
    dead_heats: bool = False
    # Whether the surprised get a turn, for moving only.
    surprised_move: bool = False
    distance_unit: str = "m"
    usual_distance: int = 20
    # The first of each is the default.
    stances: Sequence[Named] = ()
    covers: Sequence[Named] = ()
    # What an opponent is made of. The stat `cover`, if there is one, is the cover that it starts in.
    opponent_kinds: Sequence[Named] = (Named(id="npc", name="NPC"), Named(id="creature", name="Creature"))
    stats: Sequence[Stat] = ()
    attack_kinds: Sequence[Named] = ()

    def __init__(self, system: RuleSystem) -> None:
        self.system = system

    @cached_property
    def bestiary(self) -> Bestiary:
        """Its ready-made opponents, and the makers of new ones."""
        return Bestiary(self)

    @abstractmethod
    def health(self, fighter: Fighter) -> Pool:
        """Spent by the body's `wounds` counter. Players read its `condition`, so that holds no number."""

    @abstractmethod
    def down(self, fighter: Fighter) -> str:
        """The state of body that keeps it from fighting, such as `dead`, or else nothing."""

    @abstractmethod
    def speed(self, fighters: Sequence[Fighter]) -> Speed:
        """The initiative roll that these share."""

    @abstractmethod
    def offers(self, scene: Scene, actor: Fighter) -> Iterable[Offer]:
        """Its manoeuvres, the usual ones first. Whether it is able, and has an action left, is seen to."""

    def profile(self, fighter: Fighter) -> "Profile":
        """Its attacks, defences and supplies as plain numbers, for the forecast."""
        raise RuleError(f"{self.system.name} has no forecast for its fights.")

    def hazards(self, scene: Scene) -> Iterable[Offer]:
        """The referee's own manoeuvres, such as a fall or the passing of time."""
        return ()

    def surprised(self, scene: Scene, side: Sequence[Fighter]) -> list[Fighter]:
        """Rolls for a side, and returns those who are caught out."""
        raise RuleError(f"{self.system.name} has no roll for surprise. Just say who is surprised.")

    def reaction(self, scene: Scene, speaker: Fighter, modifier: int) -> None:
        raise RuleError(f"{self.system.name} has no reaction roll.")

    def morale(self, scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
        """Rolls for those of a side who still stand, and returns those who give up."""
        raise RuleError(f"{self.system.name} has no morale roll.")

    def start_turn(self, scene: Scene, fighter: Fighter) -> None:
        """Called for everyone as their place in the order comes up, the fallen too."""
        return

    def end_round(self, scene: Scene, fighter: Fighter) -> None:
        """Called for everyone, the fallen too: the place for bleeding and poison."""
        return

    def tick(self, scene: Scene, fighter: Fighter, effect: Effect) -> None:
        """Called as a timed effect counts down. `effect.rounds` is what is left, so 0 the last time."""
        return

    def settle(self, scene: Scene) -> None:
        """Called after each order, to end what no longer holds, such as a fallen wrestler's grip."""
        return

    def notes(self, fighter: Fighter) -> list[str]:
        """Lasting states and supplies, with numbers. Players read them of characters only."""
        return []

    def hurt(self, scene: Scene, fighter: Fighter, points: int, working: Iterable[str] = ()) -> None:
        """Takes damage that has got past all defences, and reports it without naming its cause."""
        fighter.body.add("wounds", points)
        self._tell(scene, fighter, f"takes {points} damage", "is hurt", working)

    def heal(self, scene: Scene, fighter: Fighter, points: int) -> None:
        if self.health(fighter).beyond_help:
            raise RuleError(f"{fighter.name} is beyond healing.")
        if not (points := min(points, fighter.body.count("wounds"))):
            raise RuleError(f"{fighter.name} is not hurt.")
        fighter.body.add("wounds", -points)
        self._tell(scene, fighter, f"heals {points}", "recovers", ())

    def _tell(self, scene: Scene, fighter: Fighter, exact: str, vague: str, working: Iterable[str]) -> None:
        health = self.health(fighter)
        left = f"{health.name} {health.current} of {health.maximum.number}"
        if fighter.foe:
            text = f"{fighter.name} {vague}: {health.condition or 'unhurt'}."
            scene.say(text, fighter, secret=f"It {exact}: {left}.", working=working)
        else:
            text = f"{fighter.name} {exact}: {left}, {health.condition}".removesuffix(", ")
            scene.say(f"{text}.", fighter, working=working, shown=())

    def body(self, foe: Opponent) -> Character:
        """A fresh stand-in whose `scores` and `choices` are the foe's stats, with defaults filled in."""
        scores = {stat.id: stat.default for stat in self.stats if isinstance(stat.default, int)}
        choices = {stat.id: stat.default for stat in self.stats if isinstance(stat.default, str)}
        return Character(
            id=foe.id,
            system=foe.system,
            name=foe.name,
            scores=scores | foe.stats,
            choices=choices | foe.choices,
            skills=foe.skills,
            gear=foe.gear,
        )

    def verify(self, foe: Opponent) -> None:
        """Refuses an opponent that this system cannot run."""
        system = self.system
        if foe.system != system.id:
            raise RuleError(f"{foe.name} is for the system {foe.system!r}, not for {system.name}.")
        numbers = {stat.id: stat for stat in self.stats if not stat.options}
        choices = {stat.id: stat for stat in self.stats if stat.options}
        _known(foe, "kind", [foe.kind], [kind.id for kind in self.opponent_kinds])
        _known(foe, "stat", foe.stats, list(numbers))
        _known(foe, "choice", foe.choices, list(choices))
        _known(foe, "item", foe.gear, list(system.items))
        kinds = [attack.kind for attack in foe.attacks if attack.kind]
        kinds += [kind for trait in foe.traits for kind in trait.against]
        _known(foe, "kind of attack", kinds, [kind.id for kind in self.attack_kinds])
        if system.skills:
            _known(foe, "skill", foe.skills, [skill.id for skill in system.skills])
        for key, chosen in foe.choices.items():
            _known(foe, choices[key].name.lower(), [chosen], [option.id for option in choices[key].options])
        bounded = [(numbers[key].name, value, numbers[key].bounds) for key, value in foe.stats.items()]
        bounded += [(key, level, system.skill_bounds) for key, level in foe.skills.items()]
        for name, value, (low, high) in bounded:
            if not low <= value <= high:
                raise RuleError(f"{foe.name}: {name} runs from {low} to {high:,}, so it cannot be {value}.")


def _known(foe: Opponent, what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for key in given:
        if key not in known:
            hint = f" Choose {either(known)}." if 0 < len(known) <= 20 else ""
            raise RuleError(f"{foe.name} has the {what} {key!r}, which is not known.{hint}")


def has_fights(system: RuleSystem) -> bool:
    return hasattr(system, "combat")


@cache
def combat_rules(system: RuleSystem) -> CombatRules:
    rules = getattr(system, "combat", lambda: None)()
    if not isinstance(rules, CombatRules):
        raise RuleError(f"{system.name} has no rules for fights.")
    return rules
