"""Errors whose message is fit to show to a player."""


class FarstarError(Exception):
    """Bad input. The message names the cause, is fit for a player, and nothing has changed.

    Catch this for every refusal. It is not a `ValueError`, and does not cover the `ValidationError` that
    pydantic raises when an action is built from values out of range.
    """


class DiceError(FarstarError):
    """Broken notation, a roll past a limit, typed faces that do not fit, or a range table with a gap or overlap."""


class RuleError(FarstarError):
    """A choice that the rules forbid, or a name that they do not know.

    A rule system raises it to refuse. A check that fails is a result, and raises nothing.
    """


class FileError(FarstarError):
    """A file that cannot be read or written, or whose content is refused. It stands in for `OSError`."""
