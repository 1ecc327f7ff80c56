"""An adventure's file.

Pictures are written at its end, under `pictures` and the id of their part, so that the text can still be read.
"""

from typing import Any

from pydantic import ValidationError

from farstar.adventure.model import PICTURED_GROUPS, Adventure, Pictured
from farstar.adventure.picture_files import check_illustration
from farstar.errors import FileError
from farstar.formats.native.yaml_files import YamlFormat, line_of
from farstar.rules.limits import first_problem

_PICTURES = "pictures"


class _AdventureFormat(YamlFormat[Adventure]):
    def schema(self) -> dict[str, Any]:
        schema = super().schema()
        schema["properties"][_PICTURES] = {
            "description": "By the id of a setting, clue or cast member: a JPEG or PNG in base64.",
            "type": "object",
            "additionalProperties": {"type": "string"},
        }
        return schema

    def _fields_of(self, content: Adventure) -> dict[str, Any]:
        fields = super()._fields_of(content)
        parts = (part for group in PICTURED_GROUPS for part in fields.get(group, ()))
        pictures = {part["id"]: part.pop("picture") for part in parts if "picture" in part}
        return fields | {_PICTURES: pictures} if pictures else fields

    def _validated(self, fields: dict[str, Any], text: str, source: str) -> Adventure:
        pictures = fields.pop(_PICTURES, None) or {}
        adventure = super()._validated(fields, text, source)

        def fault(problem: str, *where: int | str) -> FileError:
            return FileError(f"{source}, line {line_of(text.encode(), where)}: {problem}")

        if not isinstance(pictures, dict):
            raise fault("each picture goes under the id of its part.", _PICTURES)
        parts = adventure.parts
        for key, picture in pictures.items():
            if not isinstance(parts.get(key), Pictured):
                problem = f"no setting, clue or cast member has the id {key[:70]!r}."
                raise fault(f"{problem} Correct the id, or delete this picture.", _PICTURES, key)
            try:
                adventure = adventure.with_picture(key, picture or "")
            except ValidationError as error:
                raise fault(f"{first_problem(error)}.", _PICTURES, key) from None
        for group in PICTURED_GROUPS:
            for place, part in enumerate(getattr(adventure, group)):
                try:
                    if part.picture:
                        check_illustration(part.picture)
                except FileError as error:
                    where = (_PICTURES, part.id) if part.id in pictures else (group, place, "picture")
                    raise fault(f"the picture of “{part.name}” cannot be used. {error}", *where) from None
        return adventure


ADVENTURE = _AdventureFormat("adventure", 1, Adventure)
