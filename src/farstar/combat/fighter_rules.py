"""What a system says of its combatants, before any of them acts: their stats, their health and its words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from farstar.combat.fighter import Fighter
from farstar.combat.health import Health, Wounds
from farstar.combat.model.fight import FOES, Combatant
from farstar.combat.model.opponent import Opponent, Stat
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import either
from farstar.rules.records import Named
from farstar.rules.sheet.model import Pool
from farstar.rules.system import RuleSystem

COVERS = (
    Named(id="none", name="No cover"),
    Named(id="soft", name="Soft cover"),
    Named(id="hard", name="Hard cover"),
)


class FighterRules:
    """The part of `CombatRules` that opponents, stat blocks and a scene need."""

    distance_unit: str = "m"
    round_name: str = "round"
    # What a stat block calls a strike's `ranges`, nearest first.
    range_bands: Sequence[str] = ()
    # The first of each is the default.
    stances: Sequence[Named] = ()
    covers: Sequence[Named] = ()
    # What an opponent is made of. The stat `cover`, if there is one, is the cover that it starts in.
    opponent_kinds: Sequence[Named] = (
        Named(id="npc", name="NPC"),
        Named(id="robot", name="Robot"),
        Named(id="creature", name="Creature"),
    )
    stats: Sequence[Stat] = ()
    attack_kinds: Sequence[Named] = ()
    robot_immunities: frozenset[str] = frozenset()
    # Completes a refusal that begins "It must be escaped by".
    escape_example: str = ""

    def __init__(self, system: RuleSystem) -> None:
        self.system = system

    @property
    def usual_stance(self) -> str:
        """The id of the first of `stances`, if there are any."""
        return self.stances[0].id if self.stances else ""

    @property
    def no_cover(self) -> str:
        """The id of the first of `covers`, if there are any."""
        return self.covers[0].id if self.covers else ""

    def health(self, body: Character, foe: Opponent | None) -> Health:
        """The health of a character or of a foe's stand-in. By default, the first pool on its sheet."""
        return Wounds(body, partial(self._sheet_pool, body))

    def _sheet_pool(self, body: Character) -> Pool:
        pool = self.system.pools(body)[0]
        if pool.condition or not pool.spent:
            return pool
        return replace(pool, condition="wounded" if pool.current > 0 else "down")

    def fighter(self, state: Combatant, body: Character, foe: Opponent | None = None) -> Fighter:
        """Puts a combatant together with its numbers."""
        traits = foe.traits if foe else ()
        immunities = frozenset(kind for trait in traits if trait.effect == "immune" for kind in trait.against)
        if foe and foe.kind == "robot":
            immunities |= self.robot_immunities
        return Fighter(state, body, foe, self.health(body, foe), immunities)

    def fresh(self, foe: Opponent) -> Fighter:
        """The foe as it would enter a fight."""
        return self.fighter(Combatant(id=foe.id, name=foe.name, side=FOES), self.body(foe), foe)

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
        """Raises RuleError for an opponent that this system cannot run."""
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
        abilities = [ability.id for ability in system.abilities]
        for attack in foe.attacks:
            if attack.snares and attack.snares not in abilities:
                example = self.escape_example or f"an ability, such as {abilities[0]}"
                raise RuleError(f"{foe.name}: {attack.name} must be escaped by {example}.")


def _known(foe: Opponent, what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for key in given:
        if key not in known:
            hint = f" Choose {either(known)}." if 0 < len(known) <= 20 else ""
            raise RuleError(f"{foe.name} has the {what} {key!r}, which is not known.{hint}")
