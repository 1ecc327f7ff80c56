"""A fight as one seat may see it, built up from what is allowed."""

from collections.abc import Collection, Mapping

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Effect, Fight, Phase
from farstar.combat.rules import CombatRules
from farstar.combat.tracker import positions, rounds
from farstar.combat.tracker.scene import TrackerScene
from farstar.dice import TypedRoller
from farstar.rules.character.model import Character
from farstar.rules.records import Model
from farstar.space import Square

OUT_OF_SIGHT = "out of sight"


class EffectView(Model):
    """`until` is a combatant's name."""

    name: str
    rounds: int | None = None
    until: str = ""
    modifier: int = 0
    secret: bool = False


class CombatantView(Model):
    """Players get no `health`, `initiative` or `notes` for a foe, unless it is a `companion` of theirs.

    `distance` is from the viewer's own character, or else from whoever's turn it is. `stance` and `cover` are
    ids of the rules' `stances` and `covers`.

    On a map it stands `at` a square, and `position` is its distance from the nearest character. A foe that is
    `out_of_sight` of the party shows players neither, nor its stance, cover, condition or effects. One that is
    `unmet` they have never seen. `cover_ruled` and `sight` are the referee's word in place of the map's.
    """

    id: str
    name: str
    side: str
    foe: bool
    own: bool
    hidden: bool
    condition: str
    out: bool
    may_act: bool
    done: bool
    position: int | None
    distance: int | None
    stance: str
    cover: str
    effects: tuple[EffectView, ...]
    initiative: int | None = None
    health: int | None = None
    full_health: int | None = None
    notes: tuple[str, ...] = ()
    at: Square | None = None
    out_of_sight: bool = False
    unmet: bool = False
    cover_ruled: bool = False
    sight: str = ""
    companion: bool = False


class FightView(Model):
    """`turn` is a combatant's id. Once `decided`, `winner` is the last side standing, or empty if none is.

    `initiative_due` lists those for whom this seat may send an `Initiative` order.
    """

    phase: Phase
    round: int
    turn: str
    sides: tuple[str, ...]
    combatants: tuple[CombatantView, ...]
    initiative_due: tuple[str, ...]
    decided: bool
    winner: str
    distance_unit: str


def view(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    referee: bool = False,
    own: Collection[str] = (),
) -> FightView:
    scene = TrackerScene(rules, fight, characters, TypedRoller([]))
    seen = scene.fighters = [one for one in scene.fighters if referee or not one.state.unknown]
    acting, turn, winner = rounds.may_act(scene), rounds.current(scene), rounds.winner(scene, seen)
    origin = next((one for one in (*acting, *seen) if one.id in own), turn)
    if origin and origin.unseen and not referee:
        origin = None
    party = [one for one in seen if not one.foe]
    due = [one.id for one in seen if one.state.initiative is None and (referee or one.id in own)]

    def combatant(one: Fighter) -> CombatantView:
        state, health, out = one.state, one.health.pool, scene.out(one)
        position = positions.on_the_line(one, party)
        plain = CombatantView(
            id=one.id,
            name=one.name,
            side=one.side,
            foe=bool(one.foe),
            companion=state.companion,
            own=one.id in own,
            hidden=state.hidden,
            condition=health.condition or "unhurt",
            out=bool(out),
            may_act=one in acting,
            done=state.done,
            position=position,
            distance=one.distance(origin) if origin else abs(position),
            stance=state.stance,
            cover=state.cover,
            effects=tuple(
                _effect(scene, effect, referee or not one.stranger)
                for effect in state.effects
                if referee or not effect.secret
            ),
            at=one.at,
            out_of_sight=one.out_of_sight,
        )
        if one.stranger and not referee:
            return _lost_from_sight(plain) if plain.out_of_sight else plain
        numbers = {"health": health.current, "full_health": health.maximum.number}
        traits = [trait.about for trait in one.foe.traits if trait.about] if one.foe else []
        notes = (*rules.states(one), *traits)
        rulings = {"unmet": state.unmet, "cover_ruled": state.cover_ruled, "sight": state.sight}
        return plain.model_copy(update={**numbers, **rulings, "initiative": state.initiative, "notes": notes})

    return FightView(
        phase=scene.phase,
        round=scene.round,
        turn=turn.id if turn else "",
        sides=tuple(dict.fromkeys(one.side for one in seen)),
        combatants=tuple(map(combatant, seen)),
        initiative_due=tuple(due) if scene.phase in ("setup", "initiative") else (),
        decided=winner is not None,
        winner=winner or "",
        distance_unit=rules.distance_unit,
    )


def _lost_from_sight(foe: CombatantView) -> CombatantView:
    place = dict.fromkeys(("position", "distance", "at"))
    return foe.model_copy(
        update={**place, "condition": OUT_OF_SIGHT, "stance": "", "cover": "", "effects": ()}
    )


def _effect(scene: TrackerScene, effect: Effect, numbers: bool) -> EffectView:
    if not numbers:
        return EffectView(name=effect.name)
    until = scene.find(effect.until)
    return EffectView(
        name=effect.name,
        rounds=effect.rounds,
        until=until.name if until else "",
        modifier=effect.modifier,
        secret=effect.secret,
    )
