"""Star Frontiers' attacks, and their special options: careful aim, two weapons, bursts, crowds and timers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from farstar import plugin as fs
from farstar.combat.attacks import blasts
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.limits import MAX_NAME
from farstar.space import Square
from farstar.systems.frontier.characters import attacks, derived
from farstar.systems.frontier.combat import chances, hits, stances
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat.kinds import gifted
from farstar.systems.frontier_shared.combat.strikes import Attack, WeaponStrike, times
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.gear_records import Weapon

MODIFIER = fs.Setting.number("modifier", "Other modifier", 0, -200, 200)
BURST_BONUS, BURST_TARGETS, BURST_WIDTH = 20, 5, 10
BYSTANDER = 25
# By a d10, where there is no map to bounce across.
DIRECTIONS = (
    *("long", "long", "long and right", "right", "short and right"),
    *("short", "short", "short and left", "left", "long and left"),
)


class FrontierAttacks(WeaponAttacks):
    """A strike's `terms` are its percentage chance, before wounds and the situation."""

    least_damage = 0
    smoke_rounds = hits.SMOKE_TURNS

    def dice(self, listed: str | None, count: int = 1) -> str:
        return times(listed or "", count)

    def per_seu(self, strike: WeaponStrike, weapon: Weapon) -> str:
        return strike.damage

    def records(self, fighter: fs.Fighter) -> Mapping[str, Weapon]:
        return with_own(self.gear, fighter.body).weapons

    def weapons(self, fighter: fs.Fighter) -> Iterator[WeaponStrike]:
        book, body, base = self.gear, fighter.body, stats.attack_number(fighter)
        encumbered, punch = bool(stats.burden(book, fighter)), derived.punching_score(body).number
        for attack in attacks.attacks(book, body):
            chance = attacks.to_hit(book, body, attack, encumbered)
            terms = (base,) if base else tuple(term for term in chance.terms if term.label != "wounded")
            plain = WeaponStrike(attack.id, attack.name, terms, attack.melee)
            if weapon := attack.weapon:
                bonus = f"+{punch}" if attack.melee and not weapon.powered else ""
                plain = replace(plain, damage=self.dice(weapon.damage) + bonus, rate=weapon.rate)
                for strike in map(_sprayed, self.armed(plain, weapon)):
                    yield strike
                    if strike.burst and fighter.at:
                        name = f"{weapon.name}, sweep"
                        yield replace(strike, id=f"{weapon.id}:sweep", name=name, sweeps=True, most_targets=1)
            elif fighter.foe and fighter.kind == "robot":
                pairs, dice = body.scores["limbs"] // 2, book.robot_bodies[body.choices["body"]].damage
                if pairs and all(own.ranges for own in fighter.foe.attacks):
                    yield replace(plain, name="Limbs", damage=dice, rate=pairs)
            elif fighter.bare_hands:
                level, rate = body.skills.get("martial-arts", 0), attacks.blows(book, body)
                yield replace(plain, damage=str(punch + level), rate=rate, blunt=True, martial_arts=level)

    def natural(self, fighter: fs.Fighter, key: str, attack: fs.NaturalAttack) -> WeaponStrike:
        scored = derived.ranged_weapons if attack.ranges else derived.melee_weapons
        base = stats.attack_number(fighter) if attack.to_hit is None else fs.Term(attack.to_hit, "Attack")
        terms = (base,) if base else scored(fighter.body).terms
        return WeaponStrike.of(key, attack, terms, kind=attack.kind or "inertia")

    def follows(self, fighter: fs.Fighter, strike: WeaponStrike) -> bool:
        return bool(fighter.made(strike.id)) or _second_weapon(fighter, strike)

    def keeps_turn_open(self, attack: Attack, strike: WeaponStrike) -> bool:
        return not attack.picked.on("aim") and super().keeps_turn_open(attack, strike)

    def repeats_name(self, strike: WeaponStrike) -> str:
        return "Blows" if strike.melee else "Shots"

    def situation_settings(self, fighter: fs.Fighter, strike: WeaponStrike) -> Iterator[fs.Setting]:
        if strike.natural and strike.natural.merges:
            yield fs.Setting.switch("merge", "Join the shots into one", common=True)
        if strike.melee:
            yield fs.Setting.switch("behind", "From behind")
        else:
            if not strike.burst and not strike.throws:
                yield fs.Setting.switch("aim", "Careful aim: stand still, one shot", common=True)
            if strike.blast:
                yield fs.Setting.number("timer", "Timer in turns (0 is impact)", 0, 0, 10)
            elif not strike.burst:
                yield fs.Setting.switch("crowd", "Target is in a crowd")
            if _one_handed(strike):
                yield fs.Setting.switch("two-weapons", "Firing two weapons")
            if strike.weapon and not gifted(self.gear, fighter, "ambidexterity"):
                yield fs.Setting.switch("wrong-hand", "Wrong hand")
        yield MODIFIER

    def aimed(self, attack: Attack) -> Attack:
        if attack.strike.sweeps:
            attack = replace(attack, picked=replace(attack.picked, targets=self._swept(attack)))
        strike, targets = super().aimed(attack).strike, attack.targets
        rolls = 1 if attack.picked.on("aim") else attack.rolls
        if _shared(attack):
            if max(one.distance(other) for one in targets for other in targets) > BURST_WIDTH:
                raise RuleError(f"A burst's targets must be within {BURST_WIDTH} m of each other.")
            strike = replace(strike, damage=f"{strike.damage}+{len(targets) - 1}d10")
        if attack.picked.on("merge"):
            strike, rolls = replace(strike, damage=times(strike.damage, rolls), joined=rolls), 1
        return replace(attack, strike=strike, rolls=rolls)

    def _swept(self, attack: Attack) -> list[fs.Fighter]:
        """The target, and the enemies who stand shoulder to shoulder with it."""
        actor, swept = attack.actor, [attack.target]
        near = (one for one in attack.scene.fighters if one.distance(attack.target) <= BURST_WIDTH)
        enemies = (one for one in near if attack.mover.opposes(one) and not attack.scene.out(one))
        others = sorted(filter(actor.sees, enemies), key=actor.distance)
        others = [one for one in others if attack.strike.band(actor.distance(one)) is not None]
        # The list grows as it is walked, so that a neighbour's neighbours join too.
        for last in swept:
            for one in others:
                joins = len(swept) < BURST_TARGETS and one not in swept and last.reaches(one, 0)
                if joins and all(one.distance(other) <= BURST_WIDTH for other in swept):
                    swept.append(one)
        if len(swept) == 1:
            raise RuleError(f"No enemy stands next to {attack.target.name}.")
        return swept

    def to_hit(self, attack: Attack) -> fs.ToHit:
        actor, strike, picked = attack.actor, attack.strike, attack.picked
        actor = actor.but(stance="still") if _stops_to_aim(attack) else actor
        targets = [attack.target] if strike.blast else attack.targets
        check, shown = chances.to_hit(self.gear, actor, strike, targets, picked, self._handling(attack))
        return fs.ToHit(check, shown, sure=attack.target_snared)

    def _handling(self, attack: Attack) -> Iterator[fs.Term]:
        """The terms for how the weapon is held. It refuses what the turn so far rules out."""
        actor, turn, picked = attack.actor, attack.actor.turn, attack.picked
        paired = picked.on("two-weapons") or turn.two_weapons
        if paired and turn.weapons and not turn.two_weapons:
            raise RuleError("Two weapons must be declared with the first shot.")
        if picked.on("aim"):
            if paired or actor.made(attack.strike.id):
                raise RuleError("Careful aim allows only one shot in the turn.")
            if turn.moved or turn.was_hit:
                raise RuleError(f"{actor.name} has moved or been hit this turn, and cannot take careful aim.")
            yield fs.Term(chances.AIM, "careful aim")
        if paired:
            yield fs.Term(-10, "two weapons")
        second = _second_weapon(actor, attack.strike) or attack.strike.id in turn.off_hand
        if picked.on("wrong-hand") or (second and not gifted(self.gear, actor, "ambidexterity")):
            yield fs.Term(-10, "wrong hand")

    def notes(self, attack: Attack, to_hit: fs.ToHit) -> list[str]:
        strike, notes = attack.strike, [*self.repeats_note(attack), *attack.mover.closing(attack.step)]
        if strike.weapon and strike.cost:
            each = "hit" if strike.melee else "shot"
            notes.append(f"Uses {supplies.amount(strike.weapon, strike.cost)} a {each}")
        if strike.weapon and strike.weapon.backblast:
            notes.append(f"Anyone right behind takes {strike.weapon.backblast}")
        return notes

    def damage_text(self, attack: Attack) -> str:
        return super().damage_text(attack) + (" shared" if _shared(attack) else "")

    def begin(self, attack: Attack) -> None:
        super().begin(attack)
        scene, actor, strike, turn = attack.scene, attack.actor, attack.strike, attack.actor.turn
        if _stops_to_aim(attack):
            stances.take_briefly(scene, actor, "still")
        stances.let_go(scene, actor)
        if strike.weapon and not actor.made(strike.id):
            off_hand = (*turn.off_hand, strike.id) if _second_weapon(actor, strike) else turn.off_hand
            actor.set_turn(weapons=(*turn.weapons, strike.weapon.id), off_hand=off_hand)
        if attack.picked.on("two-weapons"):
            actor.set_turn(two_weapons=True)
        if attack.picked.on("aim"):
            # Careful aim rules out moving afterwards too.
            actor.set_turn(moved=True)

    def named_targets(self, attack: Attack) -> list[fs.Fighter]:
        return attack.targets

    def land(self, attack: Attack, roll: fs.AttackRoll) -> None:
        scene, actor, strike, targets = attack.scene, attack.actor, attack.strike, attack.targets
        if strike.blast and (timer := attack.picked.number("timer")):
            name, thrower = f"Live {strike.name.lower()}", "" if actor.foe else actor.id
            fuse = fs.Effect(name=name, kind=hits.FUSE, rounds=timer, item=strike.throws, source=thrower)
            for one in targets:
                one.affect(fuse)
        elif strike.blast:
            hits.explode(self.gear, scene, actor, strike, targets)
        else:
            share = hits.roll_damage(scene, strike.damage, actor, *targets) // len(targets)
            for one in targets:
                rolled = roll.rolled if one is attack.target else None
                hits.land(self.gear, scene, actor, strike, one, share, rolled)
        for one in targets:
            one.set_turn(was_hit=True)

    def come_down(self, attack: Attack, at: Square) -> None:
        strike, actor = attack.strike, attack.actor
        if timer := attack.picked.number("timer"):
            name = f"Live {self.blast_name(strike).lower()}"[:MAX_NAME]
            fuse = fs.Area(
                kind="fuse", name=name, at=at, metres=strike.blast, rounds=timer, item=strike.throws
            )
            attack.scene.lay(fuse.model_copy(update={"source": "" if actor.foe else actor.id}))
        else:
            super().come_down(attack, at)

    def miss(self, attack: Attack) -> None:
        scene, actor, strike, target = attack.scene, attack.actor, attack.strike, attack.target
        if strike.blast:
            off = blasts.bounce_distance(attack)
            way = DIRECTIONS[roll("1d10", scene.roller).total - 1]
            scene.say(f"It lands {off} m off, {way}.", actor, target)
        elif attack.picked.on("crowd") and roll("1d100", scene.roller).total <= BYSTANDER:
            damage = roll(strike.damage or "0", scene.roller).total
            scene.say(f"The shot hits a bystander{f' for {damage} damage' if damage else ''}.", actor, target)


def _sprayed(strike: WeaponStrike) -> WeaponStrike:
    """A burst is likelier to hit, and can catch several."""
    if not strike.burst:
        return strike
    return replace(strike, terms=(*strike.terms, fs.Term(BURST_BONUS, "burst")), most_targets=BURST_TARGETS)


def _shared(attack: Attack) -> bool:
    """Whether it is a burst whose damage several targets share."""
    return attack.strike.burst and len(attack.targets) > 1


def _stops_to_aim(attack: Attack) -> bool:
    return attack.picked.on("aim") and attack.actor.state.stance in ("walking", "running", "dodging")


def _one_handed(strike: WeaponStrike) -> bool:
    weapon = strike.weapon
    return bool(weapon and weapon.ammo and not (strike.melee or weapon.long or weapon.reload_turns))


def _second_weapon(actor: fs.Fighter, strike: WeaponStrike) -> bool:
    """Whether this would be the other gun of a pair."""
    if not (strike.weapon and actor.turn.two_weapons and _one_handed(strike)):
        return False
    return len(actor.turn.weapons) == 1 and strike.weapon.id not in actor.turn.weapons
