"""A character in the making. The draft holds answers and dice; the character is always rebuilt from them.

So a changed choice leaves no stale bonus. Dice are kept by what was thrown, so going back rerolls nothing. Half-done
answers are kept apart from confirmed ones, so that they are neither lost nor counted as done.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from pydantic import BaseModel, ConfigDict

from farstar.dice import RandomRoller, RecordingRoller, Roller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Create, Enter
from farstar.rules.character.model import Character
from farstar.rules.creation.completing import completions
from farstar.rules.creation.presets import Presets, preset_answer, preset_keys
from farstar.rules.creation.questions import Answer, Moves, Question, Rolls, Shop, Throw
from farstar.rules.creation.steps import next_step, throw
from farstar.rules.names import either, fold
from farstar.rules.packs.model import Packs, by_name
from farstar.rules.system import RuleSystem, Step

ATTEMPTS = 20
NAME_ATTEMPTS = 500


def new_id(chooser: Random | None = None) -> str:
    """16 hex digits. They are no secret: a seeded `chooser` repeats them."""
    return f"{(chooser or Random()).getrandbits(64):016x}"


class Draft(BaseModel):
    """Dice are kept by what was thrown, so going back and changing a choice never rerolls them.

    `unconfirmed` holds what has been typed or ticked on steps that are half done.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: str
    system: str
    options: tuple[str, ...] = ()
    packs: Packs = {}
    answers: dict[str, Answer] = {}
    unconfirmed: dict[str, Answer] = {}
    dice: dict[str, tuple[int, ...]] = {}


@dataclass(frozen=True)
class StepState:
    """A step as it stands for this character. `problem` says why an earlier answer no longer fits."""

    step: Step
    question: Question
    before: Character
    after: Character | None
    problem: str = ""

    @property
    def fixed(self) -> bool:
        """Whether its answer can no longer change."""
        return bool(self.after) and isinstance(self.question, Moves) and self.question.final


@dataclass
class Creation:
    """`taken` holds the names in the party. No suggested name shares a first name with one of them."""

    system: RuleSystem
    draft: Draft
    taken: Collection[str] = ()
    _done: list[StepState] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self.system = self.system.with_packs(self.draft.packs.values())

    @classmethod
    def start(
        cls, system: RuleSystem, options: Iterable[str] = (), chooser: Random | None = None
    ) -> "Creation":
        chosen, packs = system.option_ids(options), by_name(system.packs)
        return cls(system, Draft(id=new_id(chooser), system=system.id, options=chosen, packs=packs))

    @property
    def stages(self) -> list[StepState]:
        """The steps answered so far, then the open one, if any."""
        while reached := next_step(self.system, self._latest()):
            stage = self._try(*reached, self._latest())
            if not stage.after:
                return [*self._done, stage]
            self._done.append(stage)
        return list(self._done)

    @property
    def open(self) -> StepState | None:
        last = self.stages[-1]
        return None if last.after else last

    @property
    def character(self) -> Character:
        """As far as it has got. It is finished when nothing is `open`."""
        last = self.stages[-1]
        return last.after or last.before

    def stage(self, step: str) -> StepState:
        found = next((stage for stage in self.stages if stage.step.id == step), None)
        if not found:
            raise RuleError(f"The {step} step has not been reached.")
        return found

    def preview(self, step: str, answer: Answer) -> Character:
        """The character just after `answer`, which is checked but not kept."""
        return act(self.system, self.stage(step).before, Create(step=step, answer=answer), TypedRoller([]))

    def answer(self, step: str, answer: Answer) -> None:
        """Confirms a step."""
        self.preview(step, answer)
        self._reopen(step, answer)
        self.draft.answers[step] = answer
        self.draft.unconfirmed.pop(step, None)

    def note(self, step: str, answer: Answer) -> None:
        """Keeps a half-done answer, unchecked. The step is then open until it is confirmed."""
        self._reopen(step, answer)
        if answer == self.draft.answers.get(step):
            self.draft.unconfirmed.pop(step, None)
        else:
            self.draft.unconfirmed[step] = answer

    def workable(self, step: str) -> Answer:
        """What the player last had on this step, confirmed or not, to carry on from.

        Moves and purchases build on one another, so those that an earlier change has spoilt are dropped.
        """
        answer = self.draft.unconfirmed.get(step) or self.draft.answers.get(step, Answer())
        if isinstance(self.stage(step).question, Moves | Shop):
            try:
                self.preview(step, answer)
            except RuleError:
                return Answer()
        return answer

    def _reopen(self, step: str, answer: Answer) -> None:
        stage = self.stage(step)
        if stage.fixed and answer != self.draft.answers[step]:
            raise RuleError(f"{stage.step.title} cannot be changed once they are confirmed.")
        del self._done[self.stages.index(stage) :]

    def faces(self, step: str, what: Throw) -> tuple[int, ...] | None:
        return self.draft.dice.get(_key(step, what))

    def throw(self, step: str, what: Throw, roller: Roller) -> None:
        """Makes one throw of a step, unless it has been made already."""
        if self.faces(step, what) is None:
            recorder = RecordingRoller(roller)
            throw(what, recorder)
            self.draft.dice[_key(step, what)] = tuple(recorder.rolled)

    def set_options(self, options: Iterable[str]) -> None:
        self.draft.options = self.system.option_ids(options)
        self._done.clear()

    def suggestion(self, step: str, chooser: Random) -> Answer:
        stage, taken = self.stage(step), {_first_name(name) for name in self.taken} - {""}
        for _ in range(NAME_ATTEMPTS):
            suggested = stage.step.suggest(stage.before, chooser)
            if _first_name(suggested.texts.get("name", "")) not in taken:
                break
        return suggested

    def finish(self, roller: Roller, chooser: Random, given: Presets | None = None) -> Character:
        """Rolls what is left to roll, and answers the rest from `given` or by suggestion.

        Whatever a half-done step holds is kept.
        """
        given = given or {}
        while stage := self.open:
            step = stage.step.id
            if isinstance(stage.question, Rolls):
                for what in stage.question.throws:
                    self.throw(step, what, roller)
                if (stuck := self.open) and stuck.step.id == step:
                    raise RuleError(stuck.problem)
            elif step in self.draft.unconfirmed and self.workable(step) != Answer():
                self._complete(stage, chooser)
            else:
                suggest = partial(self.suggestion, step, chooser)
                self.answer(step, preset_answer(step, stage.question, given, suggest))
        asked = [s for s in self.stages if not isinstance(s.question, Rolls)]
        keys = dict.fromkeys(key for stage in asked for key in preset_keys(stage.step.id, stage.question))
        if unused := [key for key in given if key not in keys]:
            raise RuleError(f"This character has no {unused[0]!r} to choose. You can choose {either(keys)}.")
        return self.character

    def _complete(self, stage: StepState, chooser: Random) -> None:
        step = stage.step.id
        begun, suggested = self.draft.unconfirmed[step], self.suggestion(step, chooser)
        *fuller, last = completions(stage.question, begun, suggested)
        for answer in fuller:
            with suppress(RuleError):
                return self.answer(step, answer)
        return self.answer(step, last)

    def _latest(self) -> Character:
        after = self._done[-1].after if self._done else None
        return after or Character(
            id=self.draft.id, system=self.system.id, options=self.draft.options, packs=self.draft.packs
        )

    def _try(self, step: Step, question: Question, before: Character) -> StepState:
        faces = []
        answer = None if step.id in self.draft.unconfirmed else self.draft.answers.get(step.id)
        if isinstance(question, Rolls):
            thrown = [self.faces(step.id, what) for what in question.throws]
            answer = None if None in thrown else Answer()
            faces = [face for one in thrown for face in one or ()]
        if answer is None:
            return StepState(step, question, before, None)
        try:
            after = act(self.system, before, Create(step=step.id, answer=answer), TypedRoller(faces))
        except RuleError as error:
            return StepState(step, question, before, None, str(error))
        return StepState(step, question, before, after)


def _first_name(name: str) -> str:
    return fold(name.strip().partition(" ")[0])


def _key(step: str, what: Throw) -> str:
    return f"{step} {what.id} {what.dice}"


def quick_character(
    system: RuleSystem,
    roller: Roller | None = None,
    *,
    seed: int | None = None,
    options: Iterable[str] = (),
    given: Presets | None = None,
    taken: Collection[str] = (),
) -> Character:
    """A finished character. `roller` throws its dice; `seed` fixes the choices; `given` answers steps by id.

    It shares no first name with those `taken`, while the game's lists hold another.
    """
    chooser = Random(None if seed is None else f"choices {seed}")
    creation = Creation(system, Creation.start(system, options, chooser).draft, taken)
    roller = roller or RandomRoller()
    # A suggestion may clash with a later given answer, as a career does with skills. The dice stay as they fell.
    for _ in range(ATTEMPTS if given else 0):
        with suppress(RuleError):
            return creation.finish(roller, chooser, given)
        creation = Creation(system, creation.draft.model_copy(update={"answers": {}}), taken)
    return creation.finish(roller, chooser, given)


def entered_character(system: RuleSystem, entry: Enter, options: Iterable[str] = ()) -> Character:
    """A new character from paper, which carries the packs that `system` is playing under."""
    chosen, packs = system.option_ids(options), by_name(system.packs)
    return act(system, Character(id=new_id(), system=system.id, options=chosen, packs=packs), entry)
