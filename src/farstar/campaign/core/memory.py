"""What the journal, the evenings and the picture on show store."""

from farstar.rules.limits import Illustration, Name
from farstar.rules.records import Model


class JournalEntry(Model):
    name: Name
    picture: Illustration = ""


class Evening(Model):
    pass


class Showing(Model):
    picture: Illustration
