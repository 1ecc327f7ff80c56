"""The files of a character, and of one still being made."""

from farstar.formats.native.files import Format
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import Draft

CHARACTER = Format("character", 1, Character)
DRAFT = Format("draft", 1, Draft)
