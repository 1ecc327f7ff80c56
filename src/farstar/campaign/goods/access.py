"""Whose goods a seat may see and take, whom it may give to, and what a running fight puts out of reach."""

from functools import cached_property

from farstar.campaign.core.context import system_of
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight.scenes import everyone, scene_of
from farstar.campaign.fight_views import party_view
from farstar.campaign.goods.cargo import holds
from farstar.campaign.goods.holders import Foe, Holder, Locker, PartyCompanion, PartyMember
from farstar.combat.model.fight import PARTY
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.names import capitalised


class Access:
    """One seat's dealings in goods, at one moment of a campaign."""

    def __init__(self, campaign: Campaign, seat: str) -> None:
        if campaign.settings.solo:
            raise RuleError("That is a character, not a campaign.")
        self.campaign, self.seat, self.referee = campaign, seat, seat == REFEREE

    @cached_property
    def holders(self) -> dict[str, Holder]:
        """By key. Those of which the seat may know nothing are left out."""
        return {
            one.key: one
            for one in (*self.foes, *self._party(), *self._companions(), *holds(self.campaign), Locker())
        }

    def _party(self) -> list[PartyMember]:
        system, members = system_of(self.campaign), []
        for key, character in self.campaign.party.items():
            health = system.pools(character)[0]
            members.append(
                PartyMember(
                    key,
                    character.name,
                    gives=self.seat in (REFEREE, self.campaign.owners[key].seat),
                    receives=self.referee or not health.beyond_help,
                    condition=(health.condition or "dead") if health.beyond_help else "",
                )
            )
        return members

    def _companions(self) -> list[PartyCompanion]:
        if not self.campaign.companions:
            return []
        scene, companions = everyone(self.campaign), []
        for key, companion in self.campaign.companions.items():
            health = scene.get(key).health
            companions.append(
                PartyCompanion(
                    key,
                    companion.name,
                    gives=self.seat in (REFEREE, companion.seat) or health.beyond_help,
                    receives=self.referee or not health.beyond_help,
                    condition=health.down if health.beyond_help else "",
                )
            )
        return companions

    @cached_property
    def foes(self) -> list[Foe]:
        if not (scene := self._scene):
            return []
        foes = []
        for one in scene.fighters:
            fallen = scene.helpless(one) and not one.unseen
            if one.stranger and (fallen or self.referee):
                foes.append(
                    Foe(
                        one.id,
                        one.name,
                        receives=self.referee,
                        secret=one.unseen,
                        condition=scene.out(one),
                        fallen=fallen,
                        ally=one.side == PARTY,
                    )
                )
        return foes

    @cached_property
    def _scene(self) -> Scene | None:
        return Scene(*scene_of(self.campaign), TypedRoller([])) if self.campaign.fight else None

    @cached_property
    def under_fire(self) -> bool:
        """Whether a fight limits this seat. It goes by what the players know, so that it gives nothing away."""
        running = self.campaign.fight and self.campaign.fight.running
        return bool(running and not self.referee and not party_view(self.campaign).decided)

    def source(self, key: str) -> Holder:
        """One that the seat may not take from gets the same refusal as none at all."""
        holder = self.holders.get(key)
        if not holder or not holder.gives:
            if self.referee:
                raise RuleError("Nobody in the party or the fight has that key.")
            raise NotAllowed(
                "You can take only from your own characters and companions, the locker and fallen foes in sight."
            )
        return holder

    def receiver(self, key: str) -> Holder:
        holder = self.holders.get(key)
        if not holder or not holder.receives:
            if self.referee:
                raise RuleError("Nobody in the party or the fight has that key.")
            raise NotAllowed("You can give only to the living in the party, and to the locker.")
        return holder

    def out_of_reach(self, source: Holder, to: Holder) -> str:
        """Why a fight keeps the two apart, if it does."""
        if not (self.under_fire and self._scene):
            return ""
        giver, taker = self._scene.find(source.key), self._scene.find(to.key)
        if giver and taker:
            return (
                ""
                if giver.reaches(taker)
                else f"{to.name} must be next to {source.name} while the fight is on."
            )
        if not (giver or taker):
            return ""
        absent = to if giver else source
        return f"{capitalised(absent.name)} is out of reach while the fight is on."
