"""The live panel of a computer's terminal."""

from typing import Any

from farstar.campaign.terminal_views import terminal_view
from farstar.combat.machines.computers import COMMAND, READ
from farstar.errors import RuleError
from farstar.web.server.access import Seated
from farstar.web.things import jobs

_STEPS = {
    "operate-computer": "login",
    "defeat-security": "security",
    "bypass-security": "security",
    "display-information": "files",
    "manipulate-programs": "programs",
}


def is_on_screen(job: jobs.JobButton) -> bool:
    """Whether it is done at the keyboard, as a repair is not."""
    return job.manoeuvre.id in _STEPS or job.manoeuvre.id.startswith((READ, COMMAND))


def screen(here: Seated, subject: str) -> dict[str, Any]:
    """`subject` is the actor's key, a space, and the computer's."""
    actor, _, key = subject.partition(" ")
    try:
        view, offered = terminal_view(here.campaign, here.seat, actor, key), jobs.buttons(here, actor, key)
    except RuleError:
        return {}
    steps: dict[str, list[jobs.JobButton]] = {}
    for one in filter(is_on_screen, offered):
        job = one.manoeuvre.id
        # A command ends with the key of its device, under which its button goes.
        place = job.split(":", 2)[2] if job.startswith(COMMAND) else _STEPS.get(job, job)
        steps.setdefault(f"{'device ' if job.startswith(COMMAND) else ''}{place}", []).append(one)
    devices = {one.key: steps.get(f"device {one.key}", []) for p in view.programs for one in p.devices}
    return {
        "view": view,
        "key": key,
        "actor": actor,
        "user": here.campaign.name_of(actor),
        "steps": steps,
        "commands": devices,
    }
