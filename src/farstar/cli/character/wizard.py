"""The guided way to a character. It draws whatever steps a system describes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import typer
from pydantic import ValidationError
from questionary import Choice, Separator
from rich.rule import Rule
from rich.text import Text

from farstar.cli.character import prompts
from farstar.cli.character.prompts import GoBack, chosen, complain, entry, menu
from farstar.cli.character.wizard_shop import shop
from farstar.cli.common import AMBER, CYAN, console
from farstar.cli.common.characters import read_pack_files, system_under_packs
from farstar.dice import RandomRoller, Roller, SeededRoller, TypedRoller
from farstar.errors import DiceError, RuleError
from farstar.formats.native.characters import DRAFT
from farstar.rules.character.model import Character
from farstar.rules.creation import questions
from farstar.rules.creation.drafts import Creation, StepState
from farstar.rules.creation.presets import preset_answer, preset_keys
from farstar.rules.creation.questions import Answer
from farstar.rules.creation.steps import throw
from farstar.rules.limits import first_problem
from farstar.rules.names import find
from farstar.systems import all_systems, get_system


def run_wizard(
    draft: Path,
    system: str | None,
    options: list[str],
    given: Mapping[str, str],
    seed: int | None,
    faces: str | None,
    packs: list[Path] | None = None,
) -> Character:
    """The draft is saved after every throw and answer, so that leaving loses nothing."""
    if seed is not None and faces is not None:
        raise DiceError("Give either a seed or the faces of real dice, not both.")
    TypedRoller(faces or "")
    try:
        creation = _resumed(draft, system, packs) or Creation.start(
            system_under_packs(system or _which_system(), packs), options
        )
        # The same command carries on, so the dice of the last sitting must not fall a second time.
        thrown = sum(map(len, creation.draft.dice.values()))
        roller = RandomRoller() if seed is None else SeededRoller(seed)
        roller.faces(thrown, 2)
        typed = (faces or "").replace(",", " ").split()[thrown:]
        return Wizard(creation, draft, roller, typed, Random(seed), dict(given)).run()
    except (KeyboardInterrupt, EOFError, GoBack):
        advice = " Run the same command to carry on from here." if draft.exists() else ""
        console().print(f"Stopped.{advice}")
        raise typer.Exit(130) from None


def _resumed(path: Path, system: str | None, packs: list[Path] | None) -> Creation | None:
    if not path.exists():
        return None
    draft = DRAFT.load(path)
    rules = get_system(draft.system)
    same = not system or get_system(system) is rules
    if not prompts.confirm(f"Carry on with your unfinished {rules.name} character?", same):
        return None
    draft.packs |= {
        pack.name: pack for pack in read_pack_files(packs, rules.with_packs(draft.packs.values()))
    }
    return Creation(rules, draft)


def _which_system() -> str:
    systems = [entry(system.name, system, system.about) for system in all_systems()]
    system = menu("Which game are you playing?", systems, back=False)
    chosen(system.name)
    return str(system.id)


@dataclass
class Wizard:
    """`typed` and `given` are the dice and answers from the command line. Each is used once."""

    creation: Creation
    path: Path
    roller: Roller
    typed: list[str]
    chooser: Random
    given: dict[str, str]

    def run(self) -> Character:
        for stage in self.creation.stages:
            for key in preset_keys(stage.step.id, stage.question) if stage.after else ():
                self.given.pop(key, None)
        place, shown = len(self.creation.stages) - 1, None
        while place < len(stages := self.creation.stages):
            stage = stages[place]
            if place != shown:
                self._heading(stage, shown := place)
            try:
                self._take(stage)
            except GoBack:
                place = max(place - 1, 0)
            except (RuleError, ValidationError) as error:
                complain(first_problem(error) if isinstance(error, ValidationError) else error)
            else:
                place += 1
        if unused := [*(f"{step}={answer}" for step, answer in self.given.items()), *self.typed]:
            complain(f"Given in the command, but never needed: {', '.join(unused)}.")
        return self.creation.character

    def _heading(self, stage: StepState, place: int) -> None:
        console().print()
        console().print(
            Rule(Text(f"{place + 1}. {stage.step.title}", f"bold {CYAN}"), align="left", style="dim")
        )
        self._scores(stage.before)
        if stage.question.help:
            console().print(stage.question.help, style="dim")
        if isinstance(stage.question, questions.Pick) and any(c.advised for c in stage.question.choices):
            console().print("★ marks what suits this character.", style="dim")
        if stage.problem:
            complain(f"Your earlier answer no longer fits. {stage.problem}")

    def _scores(self, character: Character) -> None:
        scores = [
            (a.id, character.scores[a.id]) for a in self.creation.system.abilities if a.id in character.scores
        ]
        if scores:
            console().print(
                Text("  ").join(Text.assemble(f"{a} ", (str(n), f"bold {AMBER}")) for a, n in scores)
            )

    def _take(self, stage: StepState) -> None:
        step, question = stage.step.id, stage.question
        if isinstance(question, questions.Rolls):
            self._roll(stage, question)
            return
        if stage.fixed:
            self._outcome(step)
            menu("These stand", [Choice("Carry on", "on")])
            return
        earlier = self.creation.workable(step)
        if isinstance(question, questions.Blanks):
            answer = self._fill(stage, question, earlier)
        elif step in self.given:
            answer = preset_answer(step, question, {step: self.given.pop(step)}, Answer)
        elif isinstance(question, questions.Pick):
            answer = self._pick(stage, question, earlier)
        elif isinstance(question, questions.Dials):
            answer = self._dial(step, question, earlier)
        elif isinstance(question, questions.Moves):
            answer = self._move(stage, earlier)
        else:
            answer = shop(self.creation, stage, earlier, self.chooser, partial(self._note, step))
        self.creation.answer(step, answer)
        DRAFT.save(self.creation.draft, self.path, overwrite=True)
        self._outcome(step)

    def _note(self, step: str, answer: Answer) -> None:
        self.creation.note(step, answer)
        DRAFT.save(self.creation.draft, self.path, overwrite=True)

    def _outcome(self, step: str) -> None:
        """Says what the step did, in the history's words."""
        for stage in self.creation.stages:
            if stage.step.id == step and stage.after:
                chosen(stage.after.history[-1].summary)

    def _roll(self, stage: StepState, question: questions.Rolls) -> None:
        step, real = stage.step.id, bool(self.typed)
        if not stage.after and not real:
            ways = [Choice("Roll for me", "app"), Choice("I will roll real dice", "real")]
            real = menu(question.prompt, ways, back=bool(stage.before.history)) == "real"
        width = max(len(what.name) for what in question.throws)
        for what in question.throws:
            roller = prompts.AskingRoller(what.name, self.typed) if real else self.roller
            self.creation.throw(step, what, roller)
            DRAFT.save(self.creation.draft, self.path, overwrite=True)
            faces = self.creation.faces(step, what) or ()
            dice = (f"{what.dice} [{', '.join(map(str, faces))}] = ", "dim")
            total = (str(throw(what, TypedRoller(faces))), f"bold {AMBER}")
            console().print(Text.assemble(f"  {what.name:{width}}  ", dice, total))
        self._outcome(step)
        if stage.after:
            menu("These dice stand", [Choice("Carry on", "on")], back=bool(stage.before.history))

    def _pick(self, stage: StepState, question: questions.Pick, earlier: Answer) -> Answer:
        advised = tuple(choice.id for choice in question.choices if choice.advised)
        if question.count > 1:
            advised = self.creation.suggestion(stage.step.id, self.chooser).picks
        picks: list[str] = []
        while len(picks) < question.count:
            left = [choice for choice in question.choices if choice.id not in picks]
            prompt = question.prompt
            if question.count > 1:
                prompt += f" ({len(picks) + 1} of {question.count})"
            default = next((pick for pick in earlier.picks or advised if pick not in picks), None)
            try:
                picks.append(menu(prompt, _entries(left), default))
            except GoBack:
                if not picks:
                    raise
                picks.pop()
        for choice in question.choices:
            if choice.offers and choice.id in picks:
                self._offer(choice.offers)
        return Answer(picks=tuple(picks))

    def _offer(self, option: str) -> None:
        record, used = find(option, self.creation.system.options, "option"), set(self.creation.draft.options)
        answers = [entry("No", "no", record.about), entry("Yes", "yes", record.about)]
        prompt = f"Does your table use “{record.name}”?"
        wanted = menu(prompt, answers, "yes" if option in used else "no", back=False) == "yes"
        self.creation.set_options(used | {option} if wanted else used - {option})

    def _dial(self, step: str, question: questions.Dials, earlier: Answer) -> Answer:
        amounts = {dial.id: earlier.amounts.get(dial.id, 0) for dial in question.dials}
        while True:
            entries = [Choice(f"Change {dial.settings[amounts[dial.id]]}", dial) for dial in question.dials]
            dial = menu(question.prompt, [Choice("Keep these", "keep"), *entries])
            if dial == "keep":
                return Answer(amounts=amounts)
            with suppress(GoBack):
                settings = [Choice(text, str(amount)) for amount, text in dial.settings.items()]
                amounts[dial.id] = int(menu(dial.name, settings, str(amounts[dial.id])))
                self._note(step, Answer(amounts=amounts))

    def _move(self, stage: StepState, earlier: Answer) -> Answer:
        picks: list[str] = list(earlier.picks)
        drawn: list[str] = []
        while True:
            now = self.creation.preview(stage.step.id, Answer(picks=tuple(picks)))
            question = stage.step.ask(now)
            moves = question.moves if isinstance(question, questions.Moves) else ()
            sources = dict.fromkeys(move.source for move in moves)
            entries = [Choice(f"Change {source} {now.scores[source]}", source) for source in sources]
            undo = [Choice("Take back the last one", "undo")] if picks else []
            if picks != drawn:
                self._note(stage.step.id, Answer(picks=tuple(picks)))
                self._scores(now)
                drawn = list(picks)
            source = menu(stage.question.prompt, [Choice("Keep these scores", "keep"), *entries, *undo])
            if source == "keep":
                return Answer(picks=tuple(picks))
            if source == "undo":
                picks.pop()
                continue
            with suppress(GoBack):
                offered = [move for move in moves if move.source == source]
                picks.append(menu(f"Change {source} {now.scores[source]}", _entries(offered)))

    def _fill(self, stage: StepState, question: questions.Blanks, earlier: Answer) -> Answer:
        step = stage.step.id
        keys = preset_keys(step, question)
        given = {key: self.given.pop(key) for key in keys if key in self.given}
        texts = {**earlier.texts, **preset_answer(step, question, given, Answer).texts}
        blanks = [blank for blank in question.blanks if blank.id in earlier.texts or blank.id not in texts]
        suggested, place = self.creation.suggestion(step, self.chooser).texts, 0
        if blanks:
            console().print(f"{question.prompt} (Enter accepts a line, and < goes back.)")
        while place < len(blanks):
            blank = blanks[place]
            default = texts.get(blank.id, "")
            idea = suggested.get(blank.id, "") if blank.required and not default else ""
            hint = f"Enter for {idea}" if idea else blank.hint
            if not hint and not blank.required:
                hint = "optional"
            try:
                texts[blank.id] = prompts.line(blank.name, default, hint=hint) or idea
                self._note(step, Answer(texts=texts))
                place += 1
            except GoBack:
                if not place:
                    raise
                place -= 1
        return Answer(texts=texts)


def _entries(choices: Sequence[questions.Choice]) -> list[Choice | Separator]:
    """An effect too long for its line is given in full in the description."""
    entries: list[Choice | Separator] = []
    names = [f"{choice.name} ★" if choice.advised else choice.name for choice in choices]
    width, group = max(map(len, names)), ""
    for name, choice in zip(names, choices, strict=True):
        if choice.group != group:
            entries.append(Separator(group := choice.group))
        title = f"{name:{width}}  {choice.effect}"
        description = f"{choice.about}\n"
        if len(title) > console().width - 4:
            description += choice.effect
        entries.append(entry(title, choice.id, description))
    return entries
