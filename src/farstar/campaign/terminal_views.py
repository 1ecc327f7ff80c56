"""A computer's screen. It holds only as much as the party has got into."""

from farstar.campaign import thing_views
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight.scenes import scene_of
from farstar.combat.machines import computers
from farstar.combat.machines.jobs import Bench
from farstar.combat.model.things import Kind, Program
from farstar.combat.tracker.manoeuvring import bench_of, seen_scene
from farstar.errors import RuleError
from farstar.rules.records import Model


class FileView(Model):
    """One that has not been opened has no `text`. The manoeuvre `opens` it."""

    name: str
    opens: str
    text: str | None = None


class DeviceView(Model):
    key: str
    name: str
    kind: Kind
    status: str
    watched: bool
    linked: bool


class ProgramView(Model):
    """Its `devices` are listed once it `obeys`."""

    name: str
    level: int
    obeys: bool
    devices: tuple[DeviceView, ...]


class TerminalView(Model):
    """Each part is filled in once the step before it is done. `down` is why it does not work, if it does not.

    `security` is the level that is still in the way, and `files` is None until they have been listed.
    """

    key: str
    name: str
    level: int
    down: str
    ringing: bool
    operated: bool
    security: int = 0
    files: tuple[FileView, ...] | None = None
    programs: tuple[ProgramView, ...] = ()


def terminal_view(campaign: Campaign, seat: str, actor: str, key: str) -> TerminalView:
    campaign.must_command(seat, actor)
    if thing_views.piece_for(campaign, seat, key).thing.kind != "computer":
        raise RuleError("That is no computer.")
    scene = seen_scene(*scene_of(campaign), referee=True)
    bench = bench_of(scene, scene.get(actor), key)
    piece, state = bench.piece, bench.piece.state
    view = TerminalView(
        key=key,
        name=piece.name,
        level=piece.thing.level,
        down=piece.dead,
        ringing=state.ringing,
        operated=actor in state.operators,
    )
    if view.down or not view.operated:
        return view
    if level := computers.guarded(bench):
        return view.model_copy(update={"security": level})
    files = tuple(
        FileView(
            name=one.name,
            opens=f"{computers.READ}{number}",
            text=one.text if one.name in state.read else None,
        )
        for number, one in enumerate(piece.thing.files)
    )
    programs = tuple(_program(bench, one) for one in piece.thing.programs)
    return view.model_copy(update={"files": files if state.listed else None, "programs": programs})


def _program(bench: Bench, program: Program) -> ProgramView:
    obeys = program.level <= bench.piece.state.commanded
    devices = (
        DeviceView(
            key=one.key,
            name=one.name,
            kind=one.thing.kind,
            status=thing_views.status_of(one),
            watched=one.state.watched,
            linked=one.state.linked,
        )
        for one in (computers.controlled(bench, program) if obeys else ())
    )
    return ProgramView(name=program.name, level=program.level, obeys=obeys, devices=tuple(devices))
