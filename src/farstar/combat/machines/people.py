"""Reading and swaying a person."""

from collections.abc import Iterator
from typing import get_args

from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.model.opponent import Opponent
from farstar.combat.model.things import Attitude
from farstar.combat.offers import Setting

ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)


def on_person(bench: Bench) -> Iterator[Job]:
    """A person's `attitude` is known to the players once they are `identified`."""
    name = bench.piece.name

    def tells(text: str, prompt: str) -> None:
        bench.scene.say(text, bench.actor, secret=prompt)

    yield Job.rolled("empathy", "Read their mood", f"read {name}", lambda _: _feel(bench, 0), beside=False)
    yield Job.rolled(
        "persuasion",
        "Persuade",
        f"persuade {name}",
        lambda _: _feel(bench, 1),
        fails=lambda work: _take_it_badly(bench, work),
        notes=("Success moves them one step toward helpful",),
        beside=False,
    )
    yield Job.rolled(
        "communication",
        "Get a message across",
        f"get through to {name}",
        lambda _: tells(f"{name} follows simple messages.", "No shared language is needed."),
        beside=False,
    )
    yield Job.rolled(
        "hypnosis",
        "Hypnotize",
        f"begin a trance in {name}",
        lambda work: _hypnotize(bench, work),
        settings=(Setting.switch("willing", "They are willing", common=True),),
        beside=False,
    )
    yield Job.rolled(
        "psycho-pathology",
        "Understand their mind",
        f"understand {name}",
        lambda _: tells(f"What troubles {name} becomes plain.", "Tell them what it is."),
        beside=False,
    )


def _feel(bench: Bench, steps: int) -> None:
    piece = bench.piece
    place = ATTITUDES.index(piece.state.attitude or "neutral") + steps
    attitude = ATTITUDES[min(max(place, 0), len(ATTITUDES) - 1)]
    piece.set(attitude=attitude, identified=True)
    bench.say(f"{piece.name} is {'now ' if steps else ''}{attitude}.")


def _take_it_badly(bench: Bench, work: Work) -> None:
    """Only where the check itself says that so bad a miss has an outcome."""
    if work.result and work.result.margin < 0 and work.result.outcome:
        _feel(bench, -len(ATTITUDES))


def _hypnotize(bench: Bench, work: Work) -> None:
    scene, piece, machines = bench.scene, bench.piece, bench.machines
    if machines.will and not work.picked.on("willing"):
        plain = Opponent(id="person", system=scene.rules.system.id, name=piece.name)
        subject = scene.rules.fresh(piece.thing.statistics or plain)
        with scene.as_upkeep():
            texts = (
                f"{piece.name} sees what is happening, and shakes it off.",
                f"{piece.name} suspects nothing.",
            )
            if scene.check(subject, machines.ability_check(subject, machines.will), *texts):
                _feel(bench, -1)
                return
    scene.say(f"{piece.name} is in a trance, and open to suggestion.", bench.actor)
