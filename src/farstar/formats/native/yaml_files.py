"""Versioned YAML files that people edit, so every error names its line."""

from contextlib import suppress
from functools import cache
from typing import Any, Literal, get_args, get_origin

from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError

from farstar.errors import FileError
from farstar.formats.native import yaml_text
from farstar.formats.native.files import Format, M
from farstar.rules.limits import first_problem

# Left to choose among every code page, the detector reads a short Western file as an Eastern one.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes, source: str) -> str:
    """The text of a file, however an editor or spreadsheet saved it."""
    # Shown one letter, the library cannot judge how the words look, and takes the first encoding that fits the bytes.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=10, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None:
        raise FileError(f"{source} is not text. If you edited it, save it as UTF-8.")
    return str(best).lstrip("\ufeff")


class YamlFormat(Format[M]):
    """A kind of file that is written as YAML rather than JSON."""

    def schema(self) -> dict[str, Any]:
        """A JSON Schema of the whole file, for editors."""
        schema = self.model.model_json_schema()
        if "$ref" in schema:
            schema |= schema["$defs"][schema.pop("$ref").rpartition("/")[2]]
        stamp = {
            "format": {"const": self.name},
            "version": {"type": "integer", "minimum": 1, "maximum": self.version},
        }
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **schema,
            "properties": {**stamp, **schema["properties"]},
            "required": [*stamp, *schema.get("required", ())],
        }

    def _write(self, stamp: dict[str, object], content: M) -> bytes:
        return yaml_text.write(stamp | self._fields_of(content)).encode()

    def _fields_of(self, content: M) -> dict[str, Any]:
        fields = content.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        _restore_tags(content, fields)
        return fields

    def _read(self, data: bytes, source: str) -> M:
        text = decode(data, source)
        if (whole := yaml_text.read(text, source)) is None:
            raise FileError(f"{source} is empty.")
        fields = self.unstamped(whole, source, f", which starts 'format: {self.name}'")
        return self._validated(fields, text, source)

    def _validated(self, fields: dict[str, Any], text: str, source: str) -> M:
        with suppress(ValidationError):
            return self.model.model_validate(fields)
        return self._second_look(fields, yaml_text.places(text), source)

    def _second_look(self, fields: dict[str, Any], places: yaml_text.Places, source: str) -> M:
        """Takes `name: 1984` as the text it was meant to be, and names the line of anything else."""
        while True:
            try:
                return self.model.model_validate(fields)
            except ValidationError as error:
                problems = error.errors(include_url=False, include_input=False)
                paths = [_path(problem["loc"], places) for problem in problems]
                mended = [
                    _as_text(fields, path, places[path][1])
                    for problem, path in zip(problems, paths, strict=True)
                    if problem["type"] == "string_type"
                ]
                if not any(mended):
                    raise FileError(
                        f"{source}, line {places[paths[0]][0]}: {first_problem(error)}."
                    ) from None


def line_of(data: bytes, location: tuple[int | str, ...]) -> int:
    """The line nearest to a place in a file that has been read once already."""
    places = yaml_text.places(decode(data, "The file"))
    return places[_path(location, places)][0]


def _path(location: tuple[int | str, ...], places: yaml_text.Places) -> yaml_text.Trail:
    """The steps of pydantic's location that are in the file: it also lists union tags and missing keys."""
    path: yaml_text.Trail = ()
    for step in location:
        if (*path, step) in places:
            path = (*path, step)
    return path


def _as_text(holder: Any, path: yaml_text.Trail, written: str | None) -> bool:
    if not path or written is None:
        return False
    for step in path[:-1]:
        holder = holder[step]
    if not isinstance(holder[path[-1]], int | float):
        return False
    holder[path[-1]] = written
    return True


def _restore_tags(value: Any, dumped: Any) -> None:
    """Puts back each default that is a field's only value, such as `kind`: it tells a union's members apart."""
    if isinstance(value, BaseModel) and isinstance(dumped, dict):
        for name, part in value:
            if isinstance(dumped.get(name), dict | list):
                _restore_tags(part, dumped[name])
        if tags := _tags(type(value)):
            whole = {**tags, **dumped}
            dumped.clear()
            dumped.update(whole)
    elif isinstance(value, dict) and isinstance(dumped, dict):
        for part, written in zip(value.values(), dumped.values(), strict=False):
            _restore_tags(part, written)
    elif isinstance(value, list | tuple) and isinstance(dumped, list):
        for part, written in zip(value, dumped, strict=False):
            _restore_tags(part, written)


@cache
def _tags(model: type[BaseModel]) -> dict[str, Any]:
    return {
        field.alias or name: field.default
        for name, field in model.model_fields.items()
        if get_origin(field.annotation) is Literal and get_args(field.annotation) == (field.default,)
    }
