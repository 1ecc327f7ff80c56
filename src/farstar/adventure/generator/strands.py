"""Side plots, and what a sequel takes up: each a strand that is woven through the main plot."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import get_args

from pydantic import ValidationError

from farstar.adventure.generator import material
from farstar.adventure.generator.choosing import side_plots
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.material import Plot, SidePlot, listed, phrases, read
from farstar.adventure.generator.people import CastMember, cast_all, is_someone, words_of
from farstar.adventure.generator.slots import without_slots
from farstar.adventure.played import Hook, HookKind, Played
from farstar.errors import RuleError
from farstar.rules.adventure_profile import AdventureProfile

SEQUEL = "sequel"
EARLIER = f"{SEQUEL}/earlier"
_LONGEST_QUOTE = 600


@dataclass(frozen=True)
class Strand:
    """One that is not `staged` is only spoken of, since its scenes have been played. `hook` is what it grew from."""

    id: str
    thread: SidePlot
    people: dict[str, CastMember]
    words: dict[str, str]
    staged: bool = True
    hook: Hook | None = None


def inherited(earlier: Played, loose_end: int | None) -> dict[str, str]:
    """The facts that a sequel is given. It takes up the first loose end unless play left something better."""
    hooks = {hook.kind: hook for hook in earlier.threads}
    facts = {EARLIER: earlier.title, f"{SEQUEL}/planet": earlier.planet}
    for kind, hook in hooks.items():
        short = hook.model_copy(update={"text": hook.text[:_LONGEST_QUOTE]})
        facts[f"{SEQUEL}/{kind}"] = short.model_dump_json(exclude_defaults=True)
    if hooks and loose_end is None:
        return facts
    if not earlier.ends:
        raise RuleError(f"{earlier.title} has no loose ends. Add one for the sequel to take up.")
    if not 0 <= (number := loose_end or 0) < len(earlier.ends) or not earlier.ends[number].text:
        raise RuleError(f"{earlier.title} has no such loose end. It has {len(earlier.ends)}.")
    end = earlier.ends[number]
    told = {"found": end.text[:2000], "thing": end.thing or phrases()["thing"], "answer": end.answer}
    patron = {f"{SEQUEL}-guest/who": earlier.patron} if earlier.patron else {}
    return facts | patron | {f"{SEQUEL}/{key}": text for key, text in told.items()}


def strands_of(
    facts: Facts, rules: AdventureProfile, themes: Sequence[str], plot: Plot, is_long: bool
) -> Iterator[Strand]:
    """One for each theme that is asked for and that the plot lacks, or else one to lengthen a long story."""
    wanted = [theme for place, theme in enumerate(themes) if place or theme not in plot.themes]
    for theme in wanted:
        key = facts.fresh(f"{theme}-lead/id", side_plots("threads", theme))
        yield _woven(facts, rules, theme, read(SidePlot, "threads", key), {})
    is_sequel = EARLIER in facts.known
    if is_long and not (wanted or is_sequel):
        # Those of the theme in hand are kept back, for when its plots run out.
        spare = [key for key in listed("threads") if read(SidePlot, "threads", key).theme not in themes]
        if key := facts.if_fresh("side-lead/id", spare):
            yield _woven(facts, rules, "side", read(SidePlot, "threads", key), {})
    if is_sequel:
        yield from _sequels(facts, rules)


def _sequels(facts: Facts, rules: AdventureProfile) -> Iterator[Strand]:
    given = {
        key.partition("/")[2]: facts.made(key, str)
        for key, value in facts.known.items()
        if key.startswith(f"{SEQUEL}/") and value
    }
    words = {word: without_slots(given.get(word, "")) for word in ("earlier", "found", "thing")}
    if given.get("found"):
        # An answer from other material may have slots that this story lacks.
        answer = given.get("answer", "") if given.get("answer") in _answers() else phrases()["answer"]
        yield _sequel(facts, rules, SEQUEL, "loose-end", words | {"answer": answer})
    for kind in get_args(HookKind):
        with suppress(ValidationError):
            hook = Hook.model_validate_json(given.get(kind, ""))
            name = without_slots(hook.name)
            short = without_slots(hook.who.split("|")[1]) if is_someone(hook.who) else name
            said = {"old": short, "old.full": name, "old.text": without_slots(hook.text)}
            yield _sequel(facts, rules, kind, kind, words | said, hook)


def _sequel(
    facts: Facts,
    rules: AdventureProfile,
    key: str,
    theme: str,
    words: dict[str, str],
    hook: Hook | None = None,
) -> Strand:
    chosen = facts.fresh(f"{key}-lead/id", side_plots("sequels", theme))
    return _woven(
        facts, rules, key, read(SidePlot, "sequels", chosen), words, not facts.staleness(chosen), hook
    )


def _woven(
    facts: Facts,
    rules: AdventureProfile,
    key: str,
    thread: SidePlot,
    words: dict[str, str],
    staged: bool = True,
    hook: Hook | None = None,
) -> Strand:
    people = cast_all(
        facts, rules, ({"guest": thread.guest} if thread.guest else {}) | thread.people, f"{key}-"
    )
    return Strand(key, thread, people, words | words_of(people), staged, hook)


def _answers() -> set[str]:
    return {end.answer for key in listed("plots") for end in material.plot(key).ends}
