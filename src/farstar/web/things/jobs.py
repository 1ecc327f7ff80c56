"""The buttons for what someone can do to a thing, and who that someone is."""

from dataclasses import dataclass

from farstar.campaign import fight_views
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import Manoeuvre, Preview, orders
from farstar.rules.timers import HOUR
from farstar.web.server.access import Seated


@dataclass(frozen=True)
class JobButton:
    """One that `asks` opens a form first. Any other acts at a tap."""

    manoeuvre: Manoeuvre
    expected: Preview

    @property
    def asks(self) -> bool:
        """Hours are too many to lose to a stray tap."""
        return any(one.common for one in self.manoeuvre.settings) or self.expected.seconds >= HOUR

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, (self.expected.damage, self.manoeuvre.note)))

    @property
    def barred(self) -> str:
        """A form may mend what its defaults lack, such as words that are yet to be typed."""
        return self.manoeuvre.barred or ("" if self.asks else self.expected.refusal)


def buttons(here: Seated, actor: str, thing: str) -> list[JobButton]:
    found = []
    for one in fight_views.offered(here.campaign, here.seat, actor, thing):
        act = orders.Act(actor=actor, manoeuvre=one.id, thing=thing)
        found.append(
            JobButton(one, Preview() if one.barred else fight_views.previewed(here.campaign, here.seat, act))
        )
    return found


def actors(here: Seated) -> dict[str, str]:
    """By key, the names of those whom this seat can send to a thing."""
    campaign, present = here.campaign, {one.id for one in scene_of(here.campaign)[1].combatants}
    ours = company.members(campaign) if here.referee else campaign.commanded_by(here.seat)
    return {key: campaign.name_of(key) for key in ours if key in present}


def best_actor(here: Seated, thing: str, wanted: str = "") -> str:
    """The one that is wanted, or else whoever has the most jobs open to them."""
    if wanted in (keys := actors(here)) or len(keys) < 2:
        return wanted if wanted in keys else next(iter(keys), "")

    def merit(actor: str) -> tuple[int, int]:
        jobs = [
            one for one in fight_views.offered(here.campaign, here.seat, actor, thing) if one.group == "job"
        ]
        return sum(not one.barred for one in jobs), sum(not one.lacks for one in jobs)

    return max(keys, key=merit)
