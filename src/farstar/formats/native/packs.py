"""The file of a house-rule pack, and the examples that come with Farstar."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from farstar.errors import FarstarError, FileError
from farstar.formats.native.files import MEGABYTE, read_bytes
from farstar.formats.native.yaml_files import YamlFormat, line_of
from farstar.rules.packs.model import Pack, PackError
from farstar.rules.system import RuleSystem
from farstar.systems import get_system
from farstar.systems.pack_check import prove

PACK = YamlFormat("pack", 1, Pack, most_bytes=MEGABYTE)
# A file's bytes, and what to call it in a message.
Written = tuple[bytes, str]


def load_packs(paths: Iterable[str | Path], system: RuleSystem | None = None) -> list[Pack]:
    """Read house-rule packs, and try them out together so that a fault shows now rather than in play.

    Loading puts nothing to use. Hand the packs to a new character, or to `UsePacks`.

    Args:
        paths: Their files. Even one path goes in a list.
        system: The rules to try them on. By default, the system that they name.

    Raises:
        FileError: A file cannot be read, or a pack does not fit the rules. The message then names the line.
    """
    return read_packs([(read_bytes(Path(path), PACK.most_bytes + 1), str(path)) for path in paths], system)


def read_packs(written: Sequence[Written], system: RuleSystem | None = None) -> list[Pack]:
    """Packs that are proved to work together on top of `system`, by default the one that they name."""
    packs = [PACK.loads(*file) for file in written]
    try:
        for place, pack in enumerate(packs):
            packs[place] = _under_its_id(pack)
            if any(other.name == pack.name and other != packs[place] for other in packs[:place]):
                raise PackError(pack, ("name",), f"another of these packs is called {pack.name} too")
        if packs:
            system = system or system_for(packs)
            # Imported late, since it loads all three games and NumPy.
            from farstar.systems.pack_faults import check_figures

            ruled = system.with_packs([*system.packs, *packs])
            check_figures(ruled, packs)
            prove(ruled)
    except PackError as error:
        if error.pack not in packs:
            raise
        data, source = written[packs.index(error.pack)]
        raise FileError(f"{source}, line {line_of(data, error.trail)}: {error.cause}") from None
    return packs


def system_for(packs: Sequence[Pack]) -> RuleSystem:
    """The system that they name or, if they differ, the one that borrows from the others."""
    named = [get_system(pack.system) for pack in packs]
    return next((system for system in named if all(map(system.takes, packs))), named[0])


def _under_its_id(pack: Pack) -> Pack:
    """A file may give its system by name."""
    try:
        return Pack.model_validate(dict(pack) | {"system": get_system(pack.system).id})
    except FarstarError as error:
        raise PackError(pack, ("system",), str(error)) from None


def examples() -> dict[str, bytes]:
    """By name, as they were written."""
    folder = files("farstar.systems").joinpath("packs")
    return {file.name.removesuffix(".yaml"): file.read_bytes() for file in sorted(folder.iterdir(), key=str)}
