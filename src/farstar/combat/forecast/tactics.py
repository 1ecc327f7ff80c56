"""Which attack a combatant prefers against a given enemy at a given distance."""

from dataclasses import dataclass, field

import numpy as np

from farstar.combat.fighter import Fighter
from farstar.combat.profiles import AttackProfile, Blow, Profile
from farstar.combat.rules import Speed

ENDLESS = 10**6
# Past this many hits, the rest are worked out at the rate of the last.
_HITS_FOLLOWED = 40

STATED = (
    "Everyone attacks the nearest standing enemy that they can harm, picking at random among equals.",
    "They use the attack that should drop that enemy soonest, reloading if it is empty. If nothing reaches, "
    "they spend the turn closing in.",
    "A turn's shots or blows all go at one enemy, and stop when it falls.",
    "A side loses when none of it is standing, and the party loses if both fall together.",
)


@dataclass(eq=False)
class Kind:
    """What like combatants share. `fighter` is the first of them."""

    fighter: Fighter
    profile: Profile
    speed: Speed
    _blows: dict[tuple[AttackProfile, "Kind", int], tuple[Blow, float]] = field(default_factory=dict)

    @property
    def wounds(self) -> int:
        return self.fighter.health.lost

    def in_cover(self, cover: str) -> "Kind":
        """The same as a target, behind what a map gives it."""
        return Kind(self.fighter.but(cover=cover), self.profile, self.speed)

    def weigh(self, attack: AttackProfile, target: "Kind", distance: int) -> tuple[Blow, float]:
        """The blow, at its longest range if the target is further, and the targets that it drops a turn."""
        edge = next((edge for edge in attack.edges if distance <= edge), attack.edges[-1])
        if (attack, target, edge) not in self._blows:
            blow = attack.blow(target.fighter, edge)
            worth = blow.hit[0] * _pace(attack, self.profile) * _worth(blow, target)
            self._blows[attack, target, edge] = blow, worth
        return self._blows[attack, target, edge]

    def harms(self, target: "Kind") -> bool:
        return any(self.weigh(one, target, 0)[1] > 0 for one in self.profile.attacks)


@dataclass(frozen=True)
class Choice:
    """One that is `far` is out of range: to choose it is to spend the turn closing in."""

    attack: AttackProfile
    blow: Blow
    far: bool


def choices(actor: Kind, target: Kind, distance: int) -> tuple[list[Choice], list[Choice]]:
    """Its main attacks, of which it takes the first that it has supplies for, and its extra ones."""
    profile, weighed = actor.profile, []
    for attack in profile.attacks:
        far = distance > attack.edges[-1] + (profile.run if attack.melee else 0)
        if profile.run or not far:
            blow, worth = actor.weigh(attack, target, distance)
            if worth > 0:
                weighed.append((far, -worth, Choice(attack, blow, far)))
    ranked = [choice for *_, choice in sorted(weighed, key=lambda entry: entry[:2])]
    extras = [one for one in ranked if one.attack.extra and not one.far]
    mains = [one for one in ranked if (not extras if one.far else not one.attack.extra)]
    sure = (n for n, one in enumerate(mains) if not one.attack.supply and one.attack.every == 1)
    return mains[: next(sure, len(mains)) + 1], extras


def _pace(attack: AttackProfile, profile: Profile) -> float:
    """Uses a turn, allowing for the turns spent reloading."""
    supply = attack.supply
    if not supply or not supply.clip or profile.stores.get(supply.pack, 0) >= supply.cost:
        return attack.rate
    uses = supply.clip.capacity // supply.cost
    return uses / (-(-uses // attack.rate) + supply.clip.turns)


def _worth(blow: Blow, target: Kind) -> float:
    """The share of the target that one hit removes, going by a run of average hits as its defences wear."""
    left = health = float(max(target.profile.health - target.wounds, 1))
    mean = sum(amount * chance for amount, chance in blow.damage)
    typical, fails = max(round(mean), int(mean > 0)), 1 - blow.save.at(target.wounds)
    poisoning = min(blow.poison[0] * blow.poison[1] / health, 1) / 2
    sudden = blow.knockout[0] + fails * (1 + poisoning if blow.stuns else poisoning)
    reserves = [target.profile.stores.get(shield.store, ENDLESS) for shield in blow.shields]
    share = 0.0
    for hits in range(_HITS_FOLLOWED):
        through, stopped, worn = typical, False, False
        for n, shield in enumerate(blow.shields):
            if not stopped:
                through, cost, stopped = shield.soak(through, reserves[n], np.minimum)
                reserves[n] -= cost
                worn |= bool(shield.store and cost)
        share = 0.0 if stopped else (mean * through / max(typical, 1) + sudden * health)
        if share >= left or (share and not worn):
            return float(min(1 / (hits + left / share), 1))
        if not worn:
            return 0.0
        left -= share
    return 1 / (_HITS_FOLLOWED + left / max(share, 1))
