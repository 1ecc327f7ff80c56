"""How the lines of a log entry are set out."""

from dataclasses import dataclass

from farstar.campaign.views import LogEntry, LogLine

# By success. A foe's is no good news, so it must not look like the party's.
_OUTCOMES = {True: "won", False: "lost", None: ""}
_FOES_OUTCOMES = {True: "struck", False: "spared", None: ""}
_MARKS = {"won": "✓", "lost": "✗", "struck": "!", "spared": "✗", "": ""}


@dataclass(frozen=True)
class ShownLine:
    """A text in lower case carries on from the speaker's name. Any other stands beneath it.

    The name is not repeated above a run of one speaker's lines. `outcome` is a class for the stylesheet, and
    `secrecy` is the tag beside the name. `die` is the number rolled or, if that is not known, a mark for the outcome.
    """

    line: LogLine
    outcome: str
    die: str
    secrecy: str
    name_above: bool
    name_before: bool


def shown_lines(entry: LogEntry, solo: bool) -> list[ShownLine]:
    """At a `solo` table there is nobody to keep a secret from, so nothing is tagged as one."""
    shown, previous = [], None
    for line in entry.lines:
        speaker, chat = (line.who, line.secret, line.roll), line.kind == "chat"
        carries_on = not chat and line.text[:1].islower()
        secrecy = "whisper" if chat else "secret"
        outcome = (_FOES_OUTCOMES if line.foes_roll else _OUTCOMES)[line.success]
        shown.append(
            ShownLine(
                line,
                outcome=outcome,
                die=_MARKS[outcome] if line.roll is None else str(line.roll),
                secrecy=secrecy if line.secret and not solo else "",
                name_above=speaker != previous and not carries_on,
                name_before=carries_on,
            )
        )
        previous = speaker
    return shown
