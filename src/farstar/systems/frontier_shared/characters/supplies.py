"""What is left in clips, packs and suits. The B/X conversion shares it.

A clip stays in the gear list until it is empty. Counters hold only what has been used. A part-used clip that
is in no weapon, or a part-used suit that is not worn, is one of the `spares`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeGuard

from farstar.rules.character.actions import Lot
from farstar.rules.character.model import Character, tally
from farstar.rules.gear import spares
from farstar.rules.gear.wear import InUseCounter, ItemCounter, PartUsed, Wear
from farstar.rules.names import quantity
from farstar.rules.records import Item
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.gear_records import Ammunition, Defense, Gear, PowerPack, Weapon

SCREEN_OFF = "screen-off"
FIRED = ItemCounter("fired")  # From the clip that is in a weapon.
RELOADING = ItemCounter("empty")  # The turns of reloading that a weapon is owed.
DRAWN = ItemCounter("drawn")  # SEU, from a pack.
WEAR = InUseCounter("wear")  # The points that a suit has taken.


def use_up(character: Character, item: str, count: int = 1) -> None:
    tally(character.gear, item, -count)


def amount(weapon: Weapon, count: int) -> str:
    """So much of its ammunition, as `3 SEU` or `1 round`."""
    return quantity(count, "SEU" if weapon.powered else "rounds")


def clip_size(book: Book, character: Character, weapon: Weapon) -> int:
    """What one of its clips, belts or quivers holds. 0 if it takes none."""
    if not (weapon.capacity and weapon.ammo):
        return 0
    gear, clip = with_own(book, character), weapon.ammo[0]
    return gear.power_packs[clip].seu if weapon.powered else gear.ammunition[clip].rounds


def _holding(book: Book, character: Character, clip: str) -> list[str]:
    """The weapons that have a part-used one of this clip in them."""
    weapons = with_own(book, character).weapons
    sharing = (key for key in character.gear if key in weapons and weapons[key].ammo[:1] == (clip,))
    return [key for key in sharing if FIRED.of(character, key)]


def _next_clip(book: Book, character: Character, weapon: Weapon) -> int:
    """What is gone from the clip that it would be given next."""
    clip = weapon.ammo[0]
    return spares.next_used(character, clip, len(_holding(book, character, clip)))


def in_clips(book: Book, character: Character, weapon: Weapon) -> int:
    """All that it could fire from clips, the one in it included."""
    fired, size = FIRED.of(character, weapon.id), clip_size(book, character, weapon)
    if not size or (clip := weapon.ammo[0]) not in character.carried:
        return 0
    spare = spares.of(character, clip)
    unopened = character.gear[clip] - len(_holding(book, character, clip)) - spare.total()
    in_spares = sum(max(size - used, 0) * count for used, count in spare.items())
    return max(unopened, 0) * size + in_spares + (max(size - fired, 0) if fired else 0)


def loaded(book: Book, character: Character, weapon: Weapon) -> int:
    """What is in the weapon now. One that has not been fired is taken to be loaded."""
    if RELOADING.of(character, weapon.id) or not in_clips(book, character, weapon):
        return 0
    fired = FIRED.of(character, weapon.id) or _next_clip(book, character, weapon)
    return min(weapon.capacity, max(clip_size(book, character, weapon) - fired, 0))


def charges(book: Book, character: Character) -> dict[str, int]:
    """The SEU left in each kind of beltpack or backpack carried."""
    packs = with_own(book, character).power_packs
    return {
        key: max(pack.seu * count - DRAWN.of(character, key), 0)
        for key, count in character.carried.items()
        if (pack := packs.get(key)) and pack.weapon_ports
    }


def charge(book: Book, character: Character) -> int:
    return sum(charges(book, character).values())


def draw(book: Book, character: Character, seu: int) -> None:
    for key, left in charges(book, character).items():
        DRAWN.add(character, key, min(seu, left))
        seu -= min(seu, left)


def shots_ready(book: Book, character: Character, weapon: Weapon, cost: int) -> int:
    """How many uses at this cost it has without reloading: its clip first, then any pack."""
    shots = loaded(book, character, weapon) // cost
    if weapon.powered:
        shots += charge(book, character) // cost
    return shots


def spend(book: Book, character: Character, weapon: Weapon, cost: int) -> None:
    """Pays for one use that `shots_ready` allows."""
    if loaded(book, character, weapon) < cost:
        draw(book, character, cost)
        return
    if not FIRED.of(character, weapon.id):
        clip = weapon.ammo[0]
        FIRED.put(character, weapon.id, spares.take_up(character, clip, len(_holding(book, character, clip))))
    FIRED.add(character, weapon.id, cost)
    if finished := FIRED.of(character, weapon.id) >= clip_size(book, character, weapon):
        _discard(character, weapon)
    if finished or weapon.reload_turns:
        RELOADING.put(character, weapon.id, max(weapon.reload_turns, 1))


def reload_barred(book: Book, character: Character, weapon: Weapon) -> str:
    left = loaded(book, character, weapon)
    if left == weapon.capacity:
        return f"The {weapon.name.lower()} is fully loaded."
    clip = with_own(book, character).items[weapon.ammo[0]]
    if in_clips(book, character, weapon) <= left:
        return f"{character.name} has no spare {clip.name.lower()}."
    if (used := _next_clip(book, character, weapon)) and clip_size(book, character, weapon) - used <= left:
        return f"{character.name} has no fuller {clip.name.lower()}."
    return ""


def reload(character: Character, weapon: Weapon) -> bool:
    """One turn's work, and whether that finishes it. A part-used clip is thrown away."""
    if RELOADING.of(character, weapon.id):
        RELOADING.add(character, weapon.id, -1)
    else:
        _discard(character, weapon)
    return not RELOADING.of(character, weapon.id)


def _discard(character: Character, weapon: Weapon) -> None:
    FIRED.put(character, weapon.id, 0)
    use_up(character, weapon.ammo[0])


def worn(book: Book, character: Character, slot: str) -> Defense | None:
    """The first suit or screen carried. Stow it to wear another."""
    defenses = with_own(book, character).defenses
    carried = (defenses[key] for key in character.carried if key in defenses)
    return next((defense for defense in carried if defense.slot == slot), None)


def equipment(book: Book, character: Character) -> list[Gear]:
    """The masks, implants, sights and other gear carried."""
    gear = with_own(book, character).gear
    return [gear[key] for key in character.carried if key in gear]


def reserve(book: Book, character: Character, defense: Defense) -> int:
    """The points that a suit can still take, or the SEU behind a screen that is on."""
    if defense.slot == "suit":
        return max(defense.wear - WEAR.now(character, defense.id), 0)
    return 0 if character.count(SCREEN_OFF) else charge(book, character)


def drain(book: Book, character: Character, defense: Defense, used: int) -> None:
    if defense.slot == "screen":
        draw(book, character, used)
    elif used < reserve(book, character, defense):
        WEAR.use(character, defense.id, used)
    else:
        WEAR.use(character, defense.id, used)  # It may be a spare, which is then one no longer.
        WEAR.put(character, defense.id, 0)
        use_up(character, defense.id)


def lines(book: Book, character: Character) -> list[str]:
    """A line for each thing that is part used."""
    found, gear, packs = [], with_own(book, character), charges(book, character)
    for key in character.carried:
        weapon, suit = gear.weapons.get(key), gear.defenses.get(key)
        if weapon and (FIRED.of(character, key) or RELOADING.of(character, key)):
            left = loaded(book, character, weapon)
            found.append(f"{weapon.name}: " + (f"{amount(weapon, left)} loaded" if left else "not loaded"))
        elif suit and WEAR.of(character, key):
            found.append(
                f"{suit.name}: {reserve(book, character, suit)} of {quantity(suit.wear, 'points')} left"
            )
        elif suit and suit.slot == "screen" and character.count(SCREEN_OFF):
            found.append(f"{suit.name}: off")
        elif key in packs and DRAWN.of(character, key):
            found.append(f"{gear.power_packs[key].name}: {packs[key]} SEU left")
    return found + Supplies(book).spare_lines(character, gear.items)


def settle(book: Book, character: Character) -> None:
    """Forgets the use of whatever is no longer owned. A part-used clip goes with its weapon."""
    weapons = with_own(book, character).weapons
    for key in FIRED.items(character):
        weapon = weapons.get(key)
        clip = weapon.ammo[0] if weapon and weapon.ammo else key
        if key not in character.gear or clip not in character.gear:
            FIRED.put(character, key, 0)
            if weapon and clip in character.carried:
                use_up(character, clip)
    for counter in (RELOADING, DRAWN, WEAR):
        for key in counter.items(character):
            if key not in character.gear:
                counter.put(character, key, 0)
    for key in spares.everything(character):
        spares.trim(character, key, len(_holding(book, character, key)) + bool(WEAR.of(character, key)))


@dataclass(frozen=True)
class Supplies(Wear):
    """What is gone from a weapon is the turns of reloading that it is owed. Its clip is an item of its own."""

    book: Book

    def used(self, character: Character) -> PartUsed:
        gear, found = with_own(self.book, character), spares.everything(character)

        def note(item: str, used: int, count: int = 1) -> None:
            if used > 0 and count > 0:
                found.setdefault(item, Counter())[used] += count

        for key in character.gear:
            note(key, RELOADING.of(character, key))
            if inside := self.inside(character, key):
                note(*inside)
        for key in WEAR.items(character):
            note(key, WEAR.of(character, key))
        # Packs of one kind are drawn on together, which comes to emptying one after another.
        for key in DRAWN.items(character):
            drawn = DRAWN.of(character, key)
            size = gear.power_packs[key].seu if key in gear.power_packs else 0
            empty, rest = divmod(drawn, size) if size else (0, drawn)
            note(key, size, empty)
            note(key, rest)
        return found

    def size(self, item: Item) -> int:
        if isinstance(item, Ammunition):
            return item.rounds
        if isinstance(item, PowerPack):
            return item.seu
        return item.wear if isinstance(item, Defense) else 0

    def most_used(self, item: Item) -> int:
        if isinstance(item, Weapon):
            return max(item.reload_turns, 1)
        return item.seu if _is_pack(item) else super().most_used(item)

    def left(self, item: Item, used: int) -> str:
        if isinstance(item, Weapon):
            return "not loaded"
        unit = "SEU" if isinstance(item, PowerPack) else "points" if isinstance(item, Defense) else "rounds"
        return f"{max(self.size(item) - used, 0)} of {quantity(self.size(item), unit)} left"

    def inside(self, character: Character, item: str) -> tuple[str, int] | None:
        weapon, fired = with_own(self.book, character).weapons.get(item), FIRED.of(character, item)
        return (weapon.ammo[0], fired) if weapon and weapon.ammo and fired > 0 else None

    def remove(self, character: Character, lots: Sequence[Lot]) -> None:
        items = with_own(self.book, character).items
        # A gun that goes is unloaded first, so that its clip can go or stay.
        for key in dict.fromkeys(lot.item for lot in lots):
            leaving = sum(lot.count for lot in lots if lot.item == key)
            if leaving == character.gear[key] and (inside := self.inside(character, key)):
                spares.add(character, *inside)
                FIRED.put(character, key, 0)
        for lot in (lot for lot in lots if lot.used):
            item = items[lot.item]
            if isinstance(item, Weapon):
                RELOADING.put(character, lot.item, 0)
            elif isinstance(item, Defense):
                WEAR.part_with(character, lot)
            elif _is_pack(item):
                DRAWN.add(character, lot.item, -min(lot.used * lot.count, DRAWN.of(character, lot.item)))
            else:
                self._remove_clips(character, lot)

    def _remove_clips(self, character: Character, lot: Lot) -> None:
        """Spares go before those that are in weapons."""
        spare = min(lot.count, spares.of(character, lot.item)[lot.used])
        spares.add(character, lot.item, lot.used, -spare)
        alike = [k for k in _holding(self.book, character, lot.item) if FIRED.of(character, k) == lot.used]
        for key in alike[: lot.count - spare]:
            FIRED.put(character, key, 0)

    def add(self, character: Character, lots: Sequence[Lot]) -> None:
        items = with_own(self.book, character).items
        settle(self.book, character)
        for lot in lots:
            self._forget_surplus(character, items[lot.item])
        for lot in (lot for lot in lots if lot.used):
            item = items[lot.item]
            if isinstance(item, Weapon):
                if lot.item not in character.gear:
                    RELOADING.put(character, lot.item, lot.used)
            elif isinstance(item, Defense):
                WEAR.take_in(character, lot)
            elif _is_pack(item):
                DRAWN.add(character, lot.item, lot.used * lot.count)
            else:
                spares.add(character, lot.item, lot.used, lot.count)
        self._load_new_guns(character, lots)

    def _forget_surplus(self, character: Character, item: Item) -> None:
        """Selling some of an item can leave more use than the rest can hold. It must not fall on new ones."""
        count = character.gear.get(item.id, 0)
        DRAWN.put(character, item.id, min(DRAWN.of(character, item.id), self.size(item) * count))
        holding = sorted(_holding(self.book, character, item.id), key=lambda key: -FIRED.of(character, key))
        for key in holding[count:]:
            FIRED.put(character, key, 0)

    def _load_new_guns(self, character: Character, lots: Sequence[Lot]) -> None:
        """A gun that comes with a part-used clip has that clip in it."""
        weapons = with_own(self.book, character).weapons
        clips = Counter({(lot.item, lot.used): lot.count for lot in lots if lot.used})
        for key in dict.fromkeys(lot.item for lot in lots if lot.item not in character.gear):
            if key in weapons and weapons[key].capacity and weapons[key].ammo:
                clip = weapons[key].ammo[0]
                if used := next((used for item, used in +clips if item == clip), 0):
                    clips[clip, used] -= 1
                    spares.add(character, clip, used, -1)
                    FIRED.put(character, key, used)

    def stranded(self, character: Character) -> set[str]:
        gone = {key for key in FIRED.items(character) if key not in character.gear}
        return gone | self.overdrawn(character, with_own(self.book, character).items)


def _is_pack(item: Item) -> TypeGuard[PowerPack]:
    """Whether it is worn and drawn on, unlike a clip."""
    return isinstance(item, PowerPack) and item.weapon_ports > 0
