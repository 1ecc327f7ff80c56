"""The files of a character, and of one still being made."""

from farstar.formats.files import Format
from farstar.rules.character import Character
from farstar.rules.creation import Draft

CHARACTER = Format("character", 1, Character)
DRAFT = Format("draft", 1, Draft)
