"""Errors whose message is fit to show to a player."""


class FarstarError(Exception):
    """Bad input. The message names the cause, and nothing has changed."""


class DiceError(FarstarError):
    """Broken notation, a roll past a limit, or typed faces that do not fit."""


class RuleError(FarstarError):
    """A choice that the rules forbid."""


class FileError(FarstarError):
    """A file that cannot be read or written."""
