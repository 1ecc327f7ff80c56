"""The guided way to a character. It draws whatever steps a system describes."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from textwrap import wrap

import typer
from pydantic import ValidationError
from questionary import Choice, Separator
from rich.rule import Rule
from rich.text import Text

from farstar.cli import prompts
from farstar.cli.common import AMBER, CYAN, console
from farstar.cli.prompts import GoBack, complain, menu
from farstar.cli.wizard_shop import shop
from farstar.dice import Roller, TypedRoller, roller_for
from farstar.errors import RuleError
from farstar.formats.characters import DRAFT
from farstar.rules import questions
from farstar.rules.character import Character
from farstar.rules.creation import Creation, Stage
from farstar.rules.limits import plain
from farstar.rules.names import find
from farstar.rules.presets import preset_answer
from farstar.rules.questions import Answer
from farstar.rules.steps import throw
from farstar.systems import all_systems, get_system


def run_wizard(
    draft: Path,
    system: str | None,
    options: list[str],
    given: Mapping[str, str],
    seed: int | None,
    faces: str | None,
) -> Character:
    """The draft is saved after every throw and answer, so that leaving loses nothing."""
    try:
        creation = _resumed(draft, system) or Creation.start(get_system(system or _which_system()), options)
        with roller_for(seed, faces) as roller:
            return Wizard(creation, draft, roller, Random(seed), dict(given)).run()
    except (KeyboardInterrupt, EOFError, GoBack):
        console().print("Stopped." + " Run the same command to carry on from here." * draft.exists())
        raise typer.Exit(130) from None


def _resumed(path: Path, system: str | None) -> Creation | None:
    if not path.exists():
        return None
    draft = DRAFT.load(path)
    rules = get_system(draft.system)
    same = not system or get_system(system) is rules
    return (
        Creation(rules, draft)
        if prompts.confirm(f"Carry on with your unfinished {rules.name} character?", same)
        else None
    )


def _which_system() -> str:
    return str(
        menu(
            "Which game are you playing?", [Choice(s.name, s.id, description=s.about) for s in all_systems()]
        )
    )


class Wizard:
    def __init__(
        self, creation: Creation, path: Path, roller: Roller, chooser: Random, given: dict[str, str]
    ) -> None:
        self.creation, self.path, self.roller, self.chooser, self.given = (
            creation,
            path,
            roller,
            chooser,
            given,
        )

    def run(self) -> Character:
        place = len(self.creation.stages) - 1
        while place < len(stages := self.creation.stages):
            stage = stages[place]
            self._heading(stage, place)
            try:
                self._take(stage)
            except GoBack:
                place = max(place - 1, 0)
            except (RuleError, ValidationError) as error:
                complain(plain(error) if isinstance(error, ValidationError) else error)
            else:
                place += 1
        return self.creation.character

    def _heading(self, stage: Stage, place: int) -> None:
        console().print()
        console().print(
            Rule(Text(f"{place + 1}. {stage.step.title}", f"bold {CYAN}"), align="left", style="dim")
        )
        self._scores(stage.before)
        if stage.question.help:
            console().print(stage.question.help, style="dim")

    def _scores(self, character: Character) -> None:
        scores = [
            (a.id, character.scores[a.id]) for a in self.creation.system.abilities if a.id in character.scores
        ]
        if scores:
            console().print(
                Text("  ").join(Text.assemble(f"{a} ", (str(n), f"bold {AMBER}")) for a, n in scores)
            )

    def _take(self, stage: Stage) -> None:
        step, question = stage.step.id, stage.question
        if isinstance(question, questions.Rolls):
            self._roll(stage, question)
            return
        earlier = self.creation.draft.answers.get(step, Answer()) if stage.after else Answer()
        if step in self.given and not isinstance(question, questions.Blanks):
            answer = preset_answer(step, question, {step: self.given.pop(step)}, Answer)
        elif isinstance(question, questions.Pick):
            answer = self._pick(question, earlier)
        elif isinstance(question, questions.Dials):
            answer = self._dial(question, earlier)
        elif isinstance(question, questions.Moves):
            answer = self._move(stage, earlier)
        elif isinstance(question, questions.Shop):
            answer = shop(self.creation, stage, earlier, self.chooser)
        else:
            answer = self._fill(stage, question, earlier)
        self.creation.answer(step, answer)
        DRAFT.save(self.creation.draft, self.path, overwrite=True)

    def _roll(self, stage: Stage, question: questions.Rolls) -> None:
        step, real = stage.step.id, False
        if not stage.after and not isinstance(self.roller, TypedRoller):
            real = (
                menu(question.prompt, [Choice("Roll for me", "app"), Choice("I will roll real dice", "real")])
                == "real"
            )
        for what in question.throws:
            self.creation.throw(step, what, prompts.AskingRoller(what.name) if real else self.roller)
            DRAFT.save(self.creation.draft, self.path, overwrite=True)
            faces = self.creation.faces(step, what) or ()
            rolled, shown = throw(what, TypedRoller(faces)), f"  {what.dice}: {', '.join(map(str, faces))}"
            console().print(Text.assemble(f"  {what.name} ", (str(rolled), f"bold {AMBER}"), (shown, "dim")))
        console().print((self.creation.stage(step).after or stage.before).history[-1].summary)
        if stage.after:
            menu("These dice stand", [Choice("Carry on", "on")])

    def _pick(self, question: questions.Pick, earlier: Answer) -> Answer:
        picks: list[str] = []
        width = max(len(choice.name) for choice in question.choices) + 2
        for place in range(question.count):
            entries: list[Choice | Separator] = []
            group = ""
            for choice in (choice for choice in question.choices if choice.id not in picks):
                if choice.group != group:
                    entries.append(Separator(group := choice.group))
                title = f"{choice.name + ' ★' * choice.advised:{width}} {choice.effect}"
                cut = len(title.rstrip()) > console().width - 5
                about = " ".join(filter(None, (choice.about, choice.effect * cut)))
                entries.append(Choice(title.rstrip(), choice.id, description=_wrapped(about)))
            prompt = question.prompt + f" ({place + 1} of {question.count})" * (question.count > 1)
            advised = next((choice.id for choice in question.choices if choice.advised), None)
            picks.append(
                menu(prompt, entries, earlier.picks[place] if place < len(earlier.picks) else advised)
            )
        for choice in question.choices:
            if choice.offers and choice.id in picks:
                self._offer(choice.offers)
        return Answer(picks=tuple(picks))

    def _offer(self, option: str) -> None:
        record, chosen = (
            find(option, self.creation.system.options, "option"),
            set(self.creation.draft.options),
        )
        console().print(f"Optional rule: {record.about}", style="dim")
        wanted = prompts.confirm(f"Does your table use “{record.name}”?", option in chosen)
        self.creation.set_options(chosen | {option} if wanted else chosen - {option})

    def _dial(self, question: questions.Dials, earlier: Answer) -> Answer:
        amounts = {dial.id: earlier.amounts.get(dial.id, 0) for dial in question.dials}
        while True:
            entries = [Choice(f"Change {dial.settings[amounts[dial.id]]}", dial) for dial in question.dials]
            dial = menu(question.prompt, [Choice("Keep these", "keep"), *entries])
            if dial == "keep":
                return Answer(amounts=amounts)
            with suppress(GoBack):
                settings = [Choice(text, str(amount)) for amount, text in dial.settings.items()]
                amounts[dial.id] = int(menu(dial.name, settings, str(amounts[dial.id])))

    def _move(self, stage: Stage, earlier: Answer) -> Answer:
        picks = list(earlier.picks)
        while True:
            now = self.creation.preview(stage.step.id, Answer(picks=tuple(picks)))
            question = stage.step.ask(now)
            moves = question.moves if isinstance(question, questions.Moves) else ()
            if picks:
                self._scores(now)
            sources = dict.fromkeys(move.source for move in moves)
            entries = [Choice(f"From {source} ({now.scores[source]})", source) for source in sources]
            undo = [Choice("Take back the last one", "undo")] * bool(picks)
            source = menu(stage.question.prompt, [Choice("Keep these scores", "keep"), *entries, *undo])
            if source == "keep":
                return Answer(picks=tuple(picks))
            if source == "undo":
                picks.pop()
                continue
            with suppress(GoBack):
                offered = [Choice(f"{m.name}  {m.effect}", m.id) for m in moves if m.source == source]
                picks.append(menu("To", offered))

    def _fill(self, stage: Stage, question: questions.Blanks, earlier: Answer) -> Answer:
        suggested, texts = self.creation.suggestion(stage.step.id, self.chooser).texts, {}
        console().print(f"{question.prompt} (Enter accepts a line, and < goes back.)")
        for blank in question.blanks:
            default = earlier.texts.get(blank.id) or self.given.get(blank.id, "")
            idea = suggested.get(blank.id, "") * (blank.required and not default)
            hint = f"Enter for {idea}" if idea else blank.hint or "optional" * (not blank.required)
            texts[blank.id] = prompts.line(blank.name, default, hint=hint) or idea
        return Answer(texts=texts)


def _wrapped(text: str) -> str | None:
    return "\n  ".join(wrap(text, console().width - 18)) or None
