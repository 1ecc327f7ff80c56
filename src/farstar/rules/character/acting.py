"""Doing something to a character: check it, make the change, and record it."""

from pydantic import ValidationError

from farstar.dice import RandomRoller, RecordingRoller, Roller
from farstar.errors import RuleError
from farstar.rules import timers
from farstar.rules.character import actions, paper
from farstar.rules.character.actions import Action
from farstar.rules.character.history import differences, undo, undoable
from farstar.rules.character.model import Character, Entry
from farstar.rules.creation import steps
from farstar.rules.gear import inventory, transfers
from farstar.rules.limits import first_problem
from farstar.rules.names import find, matches, same_name, signed_slug, unit_for
from farstar.rules.packs import attaching
from farstar.rules.records import Named
from farstar.rules.system import Improvement, RuleSystem

LABELS = {
    "enter": "from paper",
    "buy": "purchases",
    "sell": "sales",
    "transfer": "gifts, loot and shares",
    "pay": "pay and expenses",
    "wound": "wounds",
    "heal": "healing",
    "tally": "fights and care",
    "award": "awards",
    "improve": "improvements",
    "override": "overrides",
    "correct": "corrections",
    "packs": "house rules",
}
MOST_OWN_ITEMS, MOST_EFFECTS, MOST_DETAILS = 500, 100, 100


def act(system: RuleSystem, character: Character, action: Action, roller: Roller | None = None) -> Character:
    """The character after `action`, with one more history entry. The one passed in is never changed."""
    if isinstance(action, actions.Undo) and action.entry is None:
        if not (entries := undoable(character)):
            raise RuleError(
                f"Nothing has happened to {character.name} since creation, so there is nothing to undo."
            )
        action = actions.Undo(entry=entries[-1])
    system = system.serving(character)
    changed, dice = character.working_copy(), RecordingRoller(roller or RandomRoller())
    try:
        if isinstance(action, actions.Create):
            summary, label = steps.create(system, changed, action, dice)
        else:
            if not isinstance(action, actions.Enter | actions.Undo):
                system.verify(character)
            summary, label = _perform(system, changed, action, dice), LABELS.get(action.do, action.do)
            if not isinstance(action, actions.Undo | actions.UsePacks):
                system.settle(changed)
            elif any(isinstance(entry.action, actions.UsePacks) for entry in character.history):
                attaching.verified_system(system, changed, character.packs)
            if isinstance(action, actions.Undo) and changed.own_items != character.own_items:
                _still_described(system, changed)
            if isinstance(action, actions.Undo):
                _use_still_fits(system, character, changed)
            else:
                _check_room(character, changed)
        if isinstance(action, actions.WITH_REASON) and action.reason:
            summary += f" ({action.reason})"
        changes = differences(character, changed)
        entry = Entry(action=action, summary=summary, label=label, dice=tuple(dice.rolled), changes=changes)
    except ValidationError as error:
        raise RuleError(f"That is out of bounds. {first_problem(error)}") from None
    changed.history += (entry,)
    return changed


def _check_room(before: Character, after: Character) -> None:
    """Bounds what a player adds under names of their own. A character that has more already keeps them."""
    owned_before, owned = (one.own_items.keys() & one.gear.keys() for one in (before, after))
    for what, most, was, now in (
        ("own items", MOST_OWN_ITEMS, owned_before, owned),
        ("effects", MOST_EFFECTS, before.effects, after.effects),
        ("details", MOST_DETAILS, before.details, after.details),
    ):
        if len(now) > max(most, len(was)):
            raise RuleError(f"A character has at most {most} {what}. Remove one first.")


def _still_described(system: RuleSystem, character: Character) -> None:
    """One own item may be another's ammunition."""
    try:
        system.gear_of(character)
    except RuleError as error:
        raise RuleError(f"Another item depends on this one. Undo or edit that first. {error}") from None


def _use_still_fits(system: RuleSystem, before: Character, after: Character) -> None:
    """A clip that has been fired from cannot go back as a full one.

    Histories from before goods changed hands may hold such an undo, and must still pass the audit.
    """
    stranded = system.wear().stranded(after) - system.wear().stranded(before)
    if stranded and any(isinstance(entry.action, actions.Transfer) for entry in before.history):
        key = min(stranded)
        item = system.gear_of(before).get(key)
        raise RuleError(
            f"{before.name}'s {item.name if item else key} has been used or exchanged since. "
            "Undo the later one first."
        )


def _perform(system: RuleSystem, character: Character, action: Action, roller: Roller) -> str:
    match action:
        case actions.Enter():
            return paper.enter(system, character, action)
        case actions.Override():
            return paper.override(system, character, action)
        case actions.Correct():
            return paper.correct(system, character, action)
        case actions.Buy():
            return inventory.buy(system, character, action)
        case actions.Sell():
            return inventory.sell(system, character, action)
        case actions.Gain():
            return inventory.gain(system, character, action)
        case actions.Edit():
            return inventory.edit(system, character, action)
        case actions.Lose():
            return inventory.lose(system, character, action)
        case actions.Transfer():
            return transfers.transfer(system, character, action)
        case actions.Stow():
            return inventory.stow(system, character, action)
        case actions.Pay():
            return _pay(system, character, action.credits)
        case actions.Wound():
            character.add("wounds", action.points)
            return f"Took {action.points} damage: {_health(system, character)}"
        case actions.Heal():
            return _heal(system, character, action.points)
        case actions.Award():
            return system.award(character, action.amount, roller)
        case actions.Improve():
            return _improve(system, character, action, roller)
        case actions.Spend():
            return _spend(system, character, action)
        case actions.Tally():
            return _tally(system, character, action)
        case actions.SetEffect():
            return _effect(system, character, action)
        case actions.Describe():
            return _describe(character, action)
        case actions.UsePacks():
            return attaching.use_packs(system, character, action)
        case actions.Undo():
            return undo(character, action.entry or 0)
    raise RuleError(f"{system.name} cannot do that.")


def _pay(system: RuleSystem, character: Character, credits: int) -> str:
    if not credits:
        raise RuleError("Give an amount other than 0.")
    if character.count("credits") + credits < 0:
        raise RuleError(f"{character.name} has only {character.count('credits')} {system.money}.")
    character.add("credits", credits)
    return f"{'Received' if credits > 0 else 'Spent'} {abs(credits)} {system.money}"


def _health(system: RuleSystem, character: Character) -> str:
    health = system.pools(character)[0]
    return f"{health.name} {health.current} of {health.maximum.number}, {health.condition}".removesuffix(", ")


def _heal(system: RuleSystem, character: Character, points: int) -> str:
    if system.pools(character)[0].beyond_help:
        raise RuleError(f"{character.name} is dead. Undo the wound, or override Wounds, to change that.")
    if not (points := min(points, character.count("wounds"))):
        raise RuleError(f"{character.name} is not hurt.")
    character.add("wounds", -points)
    return f"Healed {points}: {_health(system, character)}"


def _improvement(system: RuleSystem, character: Character, name: str) -> Improvement:
    offered = system.improvements(character)
    named = [one for one in offered if not one.any_name]
    if not matches(name, named) and (free := next((one for one in offered if one.any_name), None)):
        if ability := matches(name, system.abilities):
            raise RuleError(
                f"{ability[0].name} is fixed after creation. The {system.referee} can override it."
            )
        return free
    return find(name, named, "ability or skill to improve")


def _improve(system: RuleSystem, character: Character, action: actions.Improve, roller: Roller) -> str:
    before, first = character.working_copy(), _improvement(system, character, action.what)
    if first.any_name and action.times > 1:
        raise RuleError("Something new is attempted once at a time.")
    for done in range(action.times):
        last = _improvement(system, character, action.what)
        if last.barred:
            raise RuleError(last.barred + (f" It can go up by {done}, not {action.times}." if done else ""))
        system.improve(character, action.what if last.any_name else last.id, roller)
    if first.any_name:
        return (
            f"{'Learned' if character.skills != before.skills else 'Tried and failed to learn'} {action.what}"
        )
    spent = before.count("xp") - character.count("xp")
    health = system.pools(character)[0]
    gained = health.maximum.number - system.pools(before)[0].maximum.number
    summary = f"Improved {first.name} from {first.now} to {last.then}"
    if spent:
        summary += f" for {spent} XP"
    if gained and health.maximum.key != first.id:
        summary += f"; {health.name} {gained:+}"
    return summary


def _spend(system: RuleSystem, character: Character, action: actions.Spend) -> str:
    pools = {pool.id: pool for pool in system.pools(character)[1:]}
    if not pools:
        raise RuleError(f"{character.name} has no points of that kind to spend or regain.")
    pool = pools[find(action.pool, (Named(id=p.id, name=p.name) for p in pools.values()), "pool").id]
    if action.points > max(pool.current, 0):
        raise RuleError(f"{character.name} has only {pool.current} {pool.name.lower()} left.")
    if not (points := max(action.points, -pool.spent)):
        raise RuleError(f"That would leave {pool.name.lower()} as they are.")
    character.add(pool.id, points)
    left = f"{pool.current - points} of {pool.maximum.number} left"
    unit = unit_for(abs(points), pool.name.lower())
    return f"{'Spent' if points > 0 else 'Regained'} {abs(points)} {unit}: {left}"


def _tally(system: RuleSystem, character: Character, action: actions.Tally) -> str:
    if "xp" in action.counters or action.counters.get("credits", 0) > 0:
        raise RuleError("Experience and pay are awarded, not tallied.")
    before = character.working_copy()
    for counter, amount in action.counters.items():
        character.add(counter, amount)
        if character.count(counter) < 0:
            raise RuleError(f"{character.name}'s {counter} cannot go below 0.")
    lines = [inventory.lose(system, character, actions.Lose(item=i, count=n)) for i, n in action.used.items()]
    if wounds := action.counters.get("wounds"):
        change = f"Took {wounds} damage" if wounds > 0 else f"Healed {-wounds}"
        lines.insert(0, f"{change}: {_health(system, character)}")
    if credits := action.counters.get("credits"):
        lines.append(f"Spent {-credits} {system.money}")
    known = system.states(before)
    lines += [state for state in system.states(character) if state not in known]
    plain = "Time passed" if timers.only_time(action.counters) else "Condition or supplies changed"
    return "; ".join(lines) or plain


def _effect(system: RuleSystem, character: Character, action: actions.SetEffect) -> str:
    running = [Named(id=name, name=name) for name in character.effects]
    if not action.effect:
        name = find(action.name, running, "effect").id
        del character.effects[name]
        return f"Ended {name}"
    ability = find(action.effect.ability, system.abilities, "ability")
    name = next((name for name in character.effects if same_name(name, action.name)), action.name)
    character.effects[name] = actions.Effect(ability=ability.id, amount=action.effect.amount)
    return f"{name}: {ability.id} {action.effect.amount:+}, now {character.score(ability.id)}"


def detail_key(name: str) -> str:
    """The key of `details` under which a detail of this name is kept."""
    return signed_slug(name) or name


def _describe(character: Character, action: actions.Describe) -> str:
    detail, text = detail_key(action.detail), action.text.strip()
    if detail == "name":
        if not text:
            raise RuleError("Name must not be empty.")
        character.name = steps.one_line("Name", text)
        return f"Renamed {text}"
    character.details[detail] = text
    if not text:
        del character.details[detail]
    return f"{'Wrote' if text else 'Cleared'} {action.detail.lower()}"
