"""Who is in the fight to be forecast, and where they stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from farstar.combat.fighter import Fighter
from farstar.combat.forecast.tactics import ENDLESS, Kind
from farstar.combat.model.fight import FOES, MAX_COMBATANTS, PARTY, Combatant
from farstar.combat.model.opponent import Opponent
from farstar.combat.rules import CombatRules
from farstar.errors import RuleError
from farstar.rules.character.model import Character

MAX_DISTANCE = 100_000
MAX_ROUNDS = 200


@dataclass(frozen=True)
class Foe:
    """A foe with its own distance from the party, or with wounds beyond any that it already has."""

    who: Opponent | Character
    distance: int | None = None
    wounds: int = 0


@dataclass(frozen=True)
class Entrant:
    """Those of one `group` share an initiative roll. It is out of the fight for its first `out_for` rounds."""

    id: str
    name: str
    kind: int
    party: bool
    position: int
    group: int
    out_for: int


def muster(
    rules: CombatRules,
    party: Sequence[Character],
    foes: Sequence[Opponent | Character | Foe],
    distance: int | None,
) -> list[Fighter]:
    """Stands them up as the tracker would."""
    if len(party) + len(foes) > MAX_COMBATANTS:
        raise RuleError(f"A fight holds at most {MAX_COMBATANTS} combatants.")
    usual = rules.usual_distance if distance is None else distance
    entries = [(PARTY, Foe(one, 0)) for one in party]
    entries += [(FOES, one if isinstance(one, Foe) else Foe(one)) for one in foes]
    fighters, known = [], []
    for n, (side, entry) in enumerate(entries):
        who, position = entry.who, usual if entry.distance is None else entry.distance
        if not 0 <= position <= MAX_DISTANCE:
            raise RuleError(f"The distance runs from 0 to {MAX_DISTANCE:,} {rules.distance_unit}.")
        if not 0 <= entry.wounds <= ENDLESS:
            raise RuleError(f"Wounds run from 0 to {ENDLESS:,}.")
        if (who, position) not in known:
            _verify(rules, who)
            known.append((who, position))
        foe = who if isinstance(who, Opponent) else None
        body = rules.body(who) if isinstance(who, Opponent) else who.working_copy()
        state = Combatant(
            id=who.id if side == PARTY else f"foe-{n}",
            side=side,
            position=position,
            group=f"group-{known.index((who, position))}" if foe else "",
            stance=rules.usual_stance,
            cover=body.choices.get("cover") or rules.no_cover,
        )
        fighters.append(rules.fighter(state, body, foe))
        fighters[-1].health.lose(entry.wounds)
    return fighters


def _verify(rules: CombatRules, who: Opponent | Character) -> None:
    if isinstance(who, Opponent):
        rules.verify(who)
    elif who.system != rules.system.id:
        raise RuleError(f"{who.name} is not a {rules.system.name} character.")
    else:
        rules.system.verify(who)


def _spent(state: Combatant) -> tuple[object, ...]:
    """What it has used in this fight that its profile depends on."""
    return state.shots_fired, state.brief_stances, state.tried


def line_up(rules: CombatRules, fighters: Iterable[Fighter]) -> tuple[list[Kind], list[Entrant]]:
    """Every side but the party's is taken to be against it."""

    kinds: list[Kind] = []
    entrants, likenesses, groups = [], [], []
    for n, fighter in enumerate(fighters):
        party, state, body = fighter.side == PARTY, fighter.state, fighter.body
        fighter.set(side=PARTY if party else FOES, together=None)
        situation = (party, state.stance, state.cover, state.effects, _spent(state))
        if (likeness := (fighter.foe or body, body.counters, body.gear, situation)) not in likenesses:
            likenesses.append(likeness)
            awake = fighter.but()
            awake.set(effects=tuple(effect for effect in state.effects if not effect.out))
            kinds.append(Kind(awake, rules.profile(awake), rules.speed([awake])))
        if (group := fighter.side if rules.by_side else state.group or n) not in groups:
            groups.append(group)
        waits = [effect.rounds or ENDLESS for effect in state.effects if effect.out]
        out_for = ENDLESS if fighter.health.down else max(waits, default=0)
        kind = likenesses.index(likeness)
        entrants.append(
            Entrant(fighter.id, fighter.name, kind, party, state.position, groups.index(group), out_for)
        )
    if not any(one.party for one in entrants):
        raise RuleError("A forecast needs at least one character in the party.")
    if all(one.party for one in entrants):
        raise RuleError("A forecast needs at least one foe.")
    return kinds, entrants
