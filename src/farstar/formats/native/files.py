"""Versioned JSON files, written so that a crash leaves either the old file or the new one."""

import json
import os
import re
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from farstar.errors import FileError, RuleError
from farstar.rules.limits import first_problem

M = TypeVar("M", bound=BaseModel)
MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Format(Generic[M]):
    """One kind of file. It holds the model's fields beside `format` and `version`."""

    kind: str
    version: int
    model: type[M]
    most_bytes: int = 10 * MEGABYTE

    @property
    def name(self) -> str:
        return f"farstar-{self.kind}"

    def dumps(self, content: M) -> bytes:
        data = self._write({"format": self.name, "version": self.version}, content)
        if len(data) > self.most_bytes:
            raise FileError(
                f"This {self.kind} would pass the limit of {self.most_bytes // MEGABYTE} MB for a file."
            )
        return data

    def loads(self, data: bytes, source: str = "The file") -> M:
        check_size(data, self.most_bytes, source)
        return self._read(data, source)

    def load(self, path: str | Path) -> M:
        return self.loads(read_bytes(Path(path), self.most_bytes + 1), str(path))

    def save(self, content: M, path: str | Path, overwrite: bool = False) -> None:
        write_bytes(Path(path), self.dumps(content), overwrite)

    def _write(self, stamp: dict[str, object], content: M) -> bytes:
        fields = content.model_dump(mode="json", exclude_none=True)
        return json.dumps(stamp | fields, indent=1, ensure_ascii=False).encode() + b"\n"

    def _read(self, data: bytes, source: str) -> M:
        fields = self.unstamped(parse_json(data, source), source)
        try:
            return self.model.model_validate(fields)
        except ValidationError as error:
            raise FileError(f"{source} is damaged at {first_problem(error)}.") from None

    def unstamped(self, fields: object, source: str, hint: str = "") -> dict[str, Any]:
        """The parsed fields of a file, less `format` and `version`. Refuses another kind, or a newer version."""
        if not isinstance(fields, dict) or stamp_of(fields) != self.name:
            raise FileError(f"{source} is not a Farstar {self.kind} file{hint}.")
        del fields["format"]
        # People and their tools also write 1 as 1.0 or "1".
        written = re.fullmatch(r"\s*0*([1-9][0-9]{0,8})(?:\.0*)?\s*", str(fields.pop("version", "")))
        if not written:
            raise FileError(f"{source} has no valid format version.")
        version = int(written[1])
        if version > self.version:
            raise FileError(
                f"{source} comes from a newer Farstar (format version {version}; this one reads up to "
                f"{self.version}). Update Farstar to open it."
            )
        _name_system_by_id(self.model, fields)
        return fields


def stamp_of(fields: object) -> str:
    """The kind of file that parsed fields say they are."""
    stamp = fields.get("format") if isinstance(fields, dict) else None
    return stamp.strip().lower() if isinstance(stamp, str) else ""


def _name_system_by_id(model: type[BaseModel], fields: dict[str, Any]) -> None:
    """A file may give its rule system as a command may: by name, and in any case."""
    for key, field in model.model_fields.items():
        value, kind = fields.get(key), field.annotation
        if key == "system" and isinstance(value, str):
            # Files of tables and maps need not wait for the rules to load.
            from farstar.systems import get_system

            # A system that is not installed is reported by whatever needs it.
            with suppress(RuleError):
                fields[key] = get_system(value.strip()).id
        elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, BaseModel):
            _name_system_by_id(kind, value)


def check_size(data: bytes, most_bytes: int, source: str) -> None:
    if len(data) > most_bytes:
        raise FileError(f"{source} is larger than the limit of {most_bytes // MEGABYTE} MB.")


def parse_json(data: bytes, source: str) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause = "is empty" if not error.doc.strip() else f"is cut short or is not JSON (line {error.lineno})"
        raise FileError(f"{source} {cause}.") from None
    except UnicodeDecodeError:
        raise FileError(f"{source} is not Unicode text. If you edited it, save it as UTF-8.") from None
    except (RecursionError, ValueError):
        raise FileError(f"{source} is nested too deeply, or holds a number that is too long.") from None


def read_bytes(path: Path, most: int) -> bytes:
    """The file's first `most` bytes. A longer file is cut, not refused: read one over the limit, then `check_size`."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def check_free(path: Path, overwrite: bool) -> None:
    """Refuses a path that could not be written, before any work is done for it."""
    try:
        if path.is_dir():
            raise FileError(f"{path} is a folder. Give a file name.")
        if path.exists() and not overwrite:
            raise FileError(f"{path} already exists. Choose another name, or add --force to replace it.")
        if not path.parent.is_dir():
            raise FileError(f"There is no folder {path.parent}.")
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None


def write_bytes(path: Path, data: bytes, overwrite: bool = False) -> None:
    """Writes beside the file and then renames, so that a crash leaves the old file or the new one."""
    check_free(path, overwrite)
    target = path.resolve()
    partial = target.with_name(f".farstar-{secrets.token_hex(6)}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None


def file_name(name: str, extension: str) -> str:
    """A name as a file name that every system allows, with its accents kept."""
    stem = re.sub(r'[<>:"/\\|?*\s]+', " ", name).strip(" .-")[:60]
    return f"{stem or 'unnamed'}.{extension}"
