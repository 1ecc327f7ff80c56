"""Who may give a command."""

from typing import ClassVar

from farstar.rules.records import Model


class Open(Model):
    """A command that players may give too."""

    referee_only: ClassVar[bool] = False


class Reserved(Model):
    referee_only: ClassVar[bool] = True
