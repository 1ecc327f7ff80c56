"""Finding stat lines in a module's prose, whom each describes, and how many of them there are."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.opponents.printed import Printed
from farstar.errors import FarstarError
from farstar.formats.exchange.modules.model import Entry, Module
from farstar.rules.limits import first_problem
from farstar.rules.names import capitalised, either, singular

_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: n for n, word in enumerate(_COUNTED.split(), 1)} | {"a": 1, "an": 1, "the": 1}
NUMBERS |= dict.fromkeys(("their", "his", "her"), 1)
_COUNT = rf"\d{{1,2}}|{'|'.join(NUMBERS)}"
_PLACING = "in|on|at|by|of|to|with|from|under|behind|beside|near|into|inside|around|over|through|for"
# Words that end a name. A verb is known by its ending, or by following a plural.
_NOT_A_NAME = re.compile(
    rf"{_PLACING}|{_COUNT}|is|are|has|have|will|who|that|which|and|or|each|here|armed|waits?|lives?|lurks?|stands?|"
    r"sits?|sleeps?|hides?|attacks?|nests?|lies?|hangs?|patrols|\w{3,}ing",
    re.IGNORECASE,
)
_MEASURES = re.compile(
    r"(m|meters?|metres?|feet|turns?|rounds?|minutes?|hours?|days?|credits?|cr|points?)\b", re.I
)
_ANY_LINE = re.compile(r"(?:[A-Z#/]{2,6}:? -?\d[^;,]{0,20}[;,] ){2}[A-Za-z#/]{1,6}:? \d")
_ANY_FIGURE = re.compile(r"(?:^|[;,(] ?)([A-Z][A-Za-z]{1,12}):? [+-]?\d{1,4}(?=[;,)]|$)")
# Past these words, weapons are lying about and not in someone's hands.
_STORED = re.compile(r"\b(holds|contains|treasure|loot)\b", re.IGNORECASE)
_DICE_OF_THEM = re.compile(r"\b(\d{1,2})?d(\d{1,2})(?= [A-Za-z])")
_FEWEST_FIGURES, _LONGEST_FIGURE, _MOST_FOES, _MOST_KINDS = 3, 70, 40, 20


class StatLineReader:
    """Adds each opponent that it finds to the module. The line itself stays in the room's notes."""

    def __init__(self, bestiary: Bestiary[Any] | None, module: Module) -> None:
        self.bestiary, self.module, self.unread = bestiary, module, 0
        # By a room's number, the name of its first foe.
        self.met: dict[str, str] = {}
        labels = bestiary.labels if bestiary else {}
        self.meanings = {spelling: label for label, others in labels.items() for spelling in (label, *others)}
        # A single letter counts only as a capital, and a word only before a figure or a colon.
        spellings = sorted(self.meanings, key=len, reverse=True) or ["\0"]
        one = "|".join(re.escape(word) if len(word) == 1 else f"(?i:{re.escape(word)})" for word in spellings)
        self.label = re.compile(
            rf"(?<![\w#/'])((?:{one})(?:/(?:{one}))?)(?:\*\*)?( ?[:=](?:\*\*)? ?|[ \t]+)(?=(\S))"
        )

    def untabled(self, lines: Iterable[str]) -> Iterator[str]:
        """Each row of a table of opponents, whose heading is a row of labels, becomes a stat line of its own."""
        labels: list[str] = []
        heading: list[str] = []
        for line in lines:
            cells = line.replace("|", " ").split()
            name, figures = " ".join(cells[: -len(labels)]), cells[-len(labels) :]
            if labels and name and all(cell[0].isdecimal() for cell in figures):
                heading, pairs = [], map(" ".join, zip(labels, figures, strict=True))
                yield from ("", f"{name} ({'; '.join(pairs)}).")
            elif not (heading and cells and not line.strip("|:- ")):
                # A heading that no row follows is only text.
                yield from heading
                known = [cell for cell in cells if self.meanings.keys() >= set(cell.upper().split("/"))]
                labels = known if len(known) >= max(_FEWEST_FIGURES, len(cells) - 1) else []
                heading = [line] if labels else []
                yield from [] if labels else [line]
        yield from heading

    def holds_one(self, text: str) -> bool:
        return any(self._runs(text)) or bool(_ANY_LINE.search(text))

    def read(self, note: str, before: str, entry: Entry) -> None:
        """`before` is the paragraph above, which may hold the name."""
        runs, since = list(self._runs(note)), 0
        for run, after in zip(runs, [*(run[0].start() for run in runs[1:]), len(note)], strict=False):
            figures, end = self._figures(note, run)
            lead = _last_sentence(note[since : run[0].start()]) or _last_sentence(note[:since] or before)
            name, count = _name_and_count(_DICE_OF_THEM.sub(_average, lead))
            count = count or _most(figures.get("NUMBER", ""))
            listed = len(re.findall(r"\d+", figures.get("HP", "").partition("(")[0]))
            follows = note[end:after] if after == len(note) else note[end:after].rpartition(". ")[0]
            printed = Printed(
                name or f"Foe of {entry.name or 'the module'}"[:70],
                figures,
                f"{lead} {note[run[0].start() : end]} {_STORED.split(follows[:300])[0]}",
            )
            printed.assumed += self._doubts(printed, lead, note[max(run[0].start() - 12, since) : end], count)
            self._enlist(printed, max(count, listed, 1), entry)
            since = end
        if not runs and (unread := _ANY_LINE.search(note)):
            self._keep_as_text(entry, f"“{unread[0]}…” is not in this game's terms")
        self._met_again(note, entry)

    def _doubts(self, printed: Printed, lead: str, line: str, count: int) -> Iterator[str]:
        if dice := _DICE_OF_THEM.search(lead):
            yield f"{printed.name} comes in {dice[0]}, so there are {count}."
        if len(set(re.findall(r"\d+", printed.figures.get("HP", "").partition("(")[0]))) > 1:
            yield f"{printed.name} is given several hit points, and each has the first."
        if unused := [word for word in _ANY_FIGURE.findall(line) if word.upper() not in self.meanings]:
            yield f"{printed.name} has {either(unused[:9], 'and')} as the rules give, and not as printed."

    def _runs(self, text: str) -> Iterator[list[re.Match[str]]]:
        """Labels that follow closely on one another. One that comes round again begins another line."""
        run: list[re.Match[str]] = []
        for label in self.label.finditer(text):
            if not (label[1].isupper() or label[2].strip() or label[3].isdigit()):
                continue
            between = text[run[-1].end() : label.start()] if run else ""
            parted = len(between) > _LONGEST_FIGURE or (
                re.search(r"[.)] +[A-Za-z]{3,} ", between + " ") and ";" not in between
            )
            if run and (parted or any(one[1].upper() == label[1].upper() for one in run)):
                yield from [run] if len(run) >= _FEWEST_FIGURES else []
                run = []
            run.append(label)
        yield from [run] if len(run) >= _FEWEST_FIGURES else []

    def _figures(self, text: str, run: list[re.Match[str]]) -> tuple[dict[str, str], int]:
        """By label, and where the line ends. `IM/RS 6/60` is two figures."""
        last = re.compile(r"(?:[^;.()\n]|\([^()]{0,30}\)){0,70}").match(text, run[-1].end())
        figures, end = dict[str, str](), last.end() if last else run[-1].end()
        for label, stop in zip(run, [*(one.start() for one in run[1:]), end], strict=True):
            names, value = (
                label[1].upper().split("/"),
                text[label.end() : stop].partition(";")[0].strip(" ,.*\t\n"),
            )
            values = value.split("/") if len(names) > 1 else [value]
            figures |= {
                self.meanings[name]: one.strip()
                for name, one in zip(names, values, strict=False)
                if name in self.meanings
            }
        return figures, end

    def _enlist(self, printed: Printed, count: int, entry: Entry) -> None:
        try:
            if not (self.bestiary and (made := self.bestiary.from_print(printed))):
                self._keep_as_text(entry, f"the numbers of {printed.name} are too few to fight with")
                return
            foe = type(made).model_validate(made.model_dump())
            self.bestiary.stat_block(foe)
        except (FarstarError, ValidationError) as error:
            why = first_problem(error) if isinstance(error, ValidationError) else str(error).rstrip(".")
            self._keep_as_text(entry, f"the numbers of {printed.name} cannot be used ({why})")
            return
        name, known = printed.name, self.module.opponents
        if known.get(name, foe) != foe:
            name = f"{name[:60]} ({entry.key or len(known)})"
        if name not in known:
            self.module.assumed += printed.assumed
        known.setdefault(name, foe)
        self.met.setdefault(entry.key, name)
        _add(entry, name, count)

    def _met_again(self, note: str, entry: Entry) -> None:
        """Such as `two pirates (as room 3)`."""
        since = 0
        for found in re.finditer(r"\((?:as|see|same|stats)\b", note):
            name, count = _name_and_count(_last_sentence(note[since : found.start()]))
            since = found.end()
            room = re.match(r"[^()]{0,60}\b(?:room|area) (\w{1,3})\)", note[since:], re.IGNORECASE)
            known = self.module.opponents
            if name and count and name not in known and room and room[1] in self.met:
                known[name] = known[self.met[room[1]]].model_copy(update={"name": name})
            if name in known:
                _add(entry, name, max(count, 1))

    def _keep_as_text(self, entry: Entry, why: str) -> None:
        self.unread += 1
        where = f"In room {entry.key}" if entry.key else "Before the rooms"
        self.module.assumed.append(f"{where}, {why}, so the line stays as text.")


def _average(dice: re.Match[str]) -> str:
    return str(min((int(dice[1] or 1) * (int(dice[2]) + 1) + 1) // 2, _MOST_FOES))


def _most(numbers: str) -> int:
    """Of a range such as `1-4`."""
    return max(map(int, re.findall(r"\d{1,2}", numbers)), default=0)


def _add(entry: Entry, name: str, count: int) -> None:
    if name in entry.foes or len(entry.foes) < _MOST_KINDS:
        entry.foes[name] = min(entry.foes.get(name, 0) + count, _MOST_FOES)


def _last_sentence(text: str) -> str:
    bare = (
        text[-300:]
        .replace("*", "")
        .replace("_", "")
        .strip(" \n\t([:—-.,;)" if text.count("(") != text.count(")") else " \n\t([:—-.,;")
    )
    return re.split(r"(?<!\bDr)(?<!\bMr)[.!?] +|\n", bare)[-1].strip(" -•")


def _name_and_count(lead: str) -> tuple[str, int]:
    """From such as `Pirates (3)`, `Three pirates play cards` or `In the tank is a glass eel`. The count may be 0."""
    count = 0
    if listed := re.search(r"[(x×] ?(\d{1,2})\)?$", lead):
        lead, count = lead[: listed.start()].strip(), int(listed[1])
    phrases = []
    for found in re.finditer(
        rf"(?:\b({_PLACING}|room|area|level) )?(?<![\w-])({_COUNT}) (?=([A-Za-z].{{0,60}}))", lead, re.I
    ):
        number = int(found[2]) if found[2].isdecimal() else NUMBERS.get(found[2].lower(), 1)
        if not _MEASURES.match(found[3]) and (found[1] or "").lower() not in ("room", "area", "level"):
            phrases.append(
                (number > 1, not found[1], found.start(), number, _leading_name(found[3], number > 1))
            )
    # Best is one that is counted, then one that follows no preposition, and then the nearest to the line.
    *_, number, name = max((one for one in phrases if one[-1]), default=(False, False, 0, 0, ""))
    opening = _leading_name(lead, False)
    if not name or (number == 1 and not any(one[1] for one in phrases) and opening):
        name, number = opening, 0
    count = count or number
    name = singular(name) if count > 1 else name
    return capitalised(name.lower() if name.isupper() else name)[:60].strip(), count


def _leading_name(text: str, plural: bool) -> str:
    words: list[str] = []
    for word in re.split(r"[,:;()]", re.sub("^(more|other) ", "", text))[0].split()[:4]:
        if _NOT_A_NAME.fullmatch(word) and (words or not word.endswith("ing")):
            break
        words.append(word)
        if plural and singular(word) != word:
            break
    return " ".join(words)
