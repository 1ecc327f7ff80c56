"""The Frontier's weapons in either game: dials, stun settings, launchers, bursts and ammunition."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace

from farstar import plugin as fs
from farstar.plugin import profiles
from farstar.space import Square
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat.strikes import Attack, WeaponStrike
from farstar.systems.frontier_shared.gear_records import Weapon

USUAL_DIAL = 3
MOST_IN_BLAST = 12
# A cloud's radius, in metres. How quickly it grows to that is Farstar's own ruling.
SMOKE_WIDEST, SMOKE_GROWS = 15, 3
# The forecast's store of SEU in beltpacks and backpacks.
PACK = "pack"


class WeaponAttacks(fs.AttackRules[WeaponStrike]):
    # How long a smoke grenade's cloud lasts.
    smoke_rounds: int

    def __init__(self, gear: Book) -> None:
        self.gear = gear

    @abstractmethod
    def dice(self, listed: str | None, count: int = 1) -> str:
        """This game's dice for `count` times a weapon's listed damage."""

    @abstractmethod
    def records(self, fighter: fs.Fighter) -> Mapping[str, Weapon]:
        """The weapons' records by id, its own among them."""

    def carried(self, fighter: fs.Fighter) -> list[Weapon]:
        records = self.records(fighter)
        return [records[key] for key in fighter.body.carried if key in records]

    def armed(self, plain: WeaponStrike, weapon: Weapon) -> Iterator[WeaponStrike]:
        """A weapon's single shot and its burst. `plain` has the game's own number to hit, damage and rate."""
        single = replace(
            plain,
            kind=weapon.attack or plain.kind,
            ranges=() if plain.melee else weapon.ranges or (),
            cost=weapon.dial[0] if weapon.dial else weapon.seu or (1 if weapon.ammo else 0),
            throws=weapon.id if weapon.grenade or (weapon.melee and not plain.melee) else "",
            stuns=weapon.stun == "always",
            blast=weapon.blast_radius,
            most_targets=MOST_IN_BLAST if weapon.grenade or weapon.fires_grenades else 1,
            blunt=weapon.blunt,
            weapon=weapon,
            payload=weapon,
        )
        if weapon.rate or not weapon.burst_damage:
            yield single
        if weapon.burst_damage:
            burst = replace(single, id=f"{weapon.id}:burst", name=f"{weapon.name}, burst", burst=True, rate=1)
            yield replace(burst, damage=self.dice(weapon.burst_damage), cost=weapon.burst_rounds)

    def uses_left(self, fighter: fs.Fighter, strike: WeaponStrike) -> int | None:
        limits = [fighter.body.carried.get(strike.throws, 0)] if strike.throws else []
        if strike.weapon and strike.cost:
            limits.append(supplies.shots_ready(self.gear, fighter.body, strike.weapon, strike.cost))
        return min(limits, default=super().uses_left(fighter, strike))

    def supply_note(self, fighter: fs.Fighter, strike: WeaponStrike) -> str:
        if not (strike.weapon and strike.cost):
            return super().supply_note(fighter, strike)
        return supplies.amount(strike.weapon, supplies.shots_ready(self.gear, fighter.body, strike.weapon, 1))

    def shortage(self, fighter: fs.Fighter, strike: WeaponStrike) -> str:
        if not (weapon := strike.weapon) or not strike.cost:
            return super().shortage(fighter, strike)
        name, state = weapon.name.lower(), "is empty"
        if not weapon.capacity:
            return f"The {name} needs a power pack with {strike.cost} SEU."
        if ready := supplies.shots_ready(self.gear, fighter.body, weapon, 1):
            state = f"has {supplies.amount(weapon, ready)} ready, and that takes {strike.cost}"
        advice = "" if supplies.reload_barred(self.gear, fighter.body, weapon) else " Reload."
        return f"The {name} {state}.{advice}"

    def _grenades(self, fighter: fs.Fighter) -> dict[str, str]:
        return {weapon.id: weapon.name for weapon in self.carried(fighter) if weapon.grenade}

    def barred(self, fighter: fs.Fighter, strike: WeaponStrike) -> str:
        if strike.weapon and strike.weapon.fires_grenades and not self._grenades(fighter):
            return f"{fighter.name} has no grenade to launch."
        return super().barred(fighter, strike)

    def weapon_settings(self, fighter: fs.Fighter, strike: WeaponStrike) -> Iterator[fs.Setting]:
        if not (weapon := strike.weapon):
            return
        if weapon.dial:
            (low, high), last = weapon.dial, fighter.state.dials.get(strike.id, USUAL_DIAL)
            loaded = supplies.loaded(self.gear, fighter.body, weapon)
            most = max(loaded, supplies.charge(self.gear, fighter.body))
            usual = max(min(last, most, high), low)
            # A turn's later shots keep the setting of its first.
            if fighter.made(strike.id) and self.follows(fighter, strike):
                usual = low = high = fighter.state.dials.get(strike.id, usual)
            yield fs.Setting.number("seu", "SEU a shot", usual, low, high, common=True)
        if weapon.fires_grenades and (grenades := self._grenades(fighter)):
            yield fs.Setting.choice("grenade", "Grenade", grenades, common=True)
        if weapon.stun == "option":
            yield fs.Setting.switch("stun", "Set to stun", common=True)

    def adjusted(self, fighter: fs.Fighter, strike: WeaponStrike, picked: fs.Picked) -> WeaponStrike:
        if not (weapon := strike.weapon):
            return strike
        if seu := picked.number("seu"):
            strike = replace(strike, damage=self.dice(self.per_seu(strike, weapon), seu), cost=seu)
        if picked.text("grenade"):
            strike = self.launching(strike, self.records(fighter)[picked.text("grenade")])
        if picked.on("stun"):
            strike = replace(strike, stuns=True, damage=self.dice(weapon.stun_damage))
        return strike

    def per_seu(self, strike: WeaponStrike, weapon: Weapon) -> str | None:
        """The listed damage that a dial multiplies."""
        return weapon.damage

    def launching(self, strike: WeaponStrike, grenade: Weapon) -> WeaponStrike:
        return replace(
            strike,
            damage=self.dice(grenade.damage),
            kind=grenade.attack or strike.kind,
            stuns=grenade.stun == "always",
            blast=grenade.blast_radius,
            throws=grenade.id,
            payload=grenade,
        )

    def tells_range(self, strike: WeaponStrike) -> bool:
        return not strike.natural

    def at(self, strike: WeaponStrike, distance: int) -> WeaponStrike:
        """With the damage for this distance, which must be in range."""
        if strike.melee or not strike.weapon or not (by_band := strike.weapon.damage_by_band):
            return strike
        return replace(strike, damage=self.dice(by_band[min(strike.band(distance) or 0, len(by_band) - 1)]))

    def aimed(self, attack: Attack) -> Attack:
        return replace(attack, strike=self.at(attack.strike, attack.actor.distance(attack.target)))

    def begin(self, attack: Attack) -> None:
        if seu := attack.picked.number("seu"):
            attack.actor.set(dials=attack.actor.state.dials | {attack.strike.id: seu})

    def spend(self, attack: Attack, roll: fs.AttackRoll) -> None:
        body, strike = attack.actor.body, attack.strike
        if strike.weapon and strike.cost and (roll.hit or not strike.melee):
            supplies.spend(self.gear, body, strike.weapon, strike.cost)
        if strike.throws:
            supplies.use_up(body, strike.throws)

    def blast_name(self, strike: WeaponStrike) -> str:
        return strike.payload.name if strike.payload else strike.name

    def come_down(self, attack: Attack, at: Square) -> None:
        self.spread_smoke(attack.scene, attack.strike, at)
        super().come_down(attack, at)

    def spread_smoke(self, scene: fs.Scene, strike: WeaponStrike, at: Square) -> None:
        if strike.kind == "smoke":
            cloud = fs.Area(kind="smoke", name="Smoke", at=at, metres=strike.blast, rounds=self.smoke_rounds)
            scene.lay(cloud.model_copy(update={"grows": SMOKE_GROWS, "widest": SMOKE_WIDEST}))

    def forecast_settings(self, strike: WeaponStrike) -> list[dict[str, int]]:
        """A laser's usual setting, and its lowest."""
        if not strike.weapon or not strike.weapon.dial:
            return [{}]
        low, high = strike.weapon.dial
        return [{"seu": seu} for seu in sorted({max(min(USUAL_DIAL, high), low), low}, reverse=True)]

    def forecast_supply(
        self, fighter: fs.Fighter, strike: WeaponStrike, stores: dict[str, int]
    ) -> profiles.Supply | None:
        if not (weapon := strike.weapon) or not strike.cost:
            return super().forecast_supply(fighter, strike, stores)
        body, key, turns, clip = fighter.body, weapon.id, max(weapon.reload_turns, 1), None
        stores[PACK] = supplies.charge(self.gear, body)
        if weapon.capacity:
            clip = profiles.Clip(
                f"loaded:{key}", f"spare:{weapon.ammo[0]}", f"owed:{key}", weapon.capacity, turns
            )
            opened = supplies.loaded(self.gear, body, weapon) if supplies.FIRED.of(body, key) else 0
            stores[clip.loaded] = opened
            stores[clip.owed] = turns if opened else supplies.RELOADING.of(body, key)
            stores[clip.spare] = (supplies.in_clips(self.gear, body, weapon) - opened) // weapon.capacity
        label, pack = ("SEU", PACK) if weapon.powered else (f"{weapon.name.lower()} rounds", "")
        return profiles.Supply(label, strike.cost, pack, clip, only_hits=strike.melee)
