"""What is left in clips, packs and suits. The B/X conversion shares it.

A clip stays in the gear list until it is empty. Counters hold only what has been used.
"""

from farstar.rules.character.model import Character, tally
from farstar.rules.gear.wear import ItemCounter
from farstar.rules.names import quantity
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.gear_records import Defense, Gear, Weapon

SCREEN_OFF = "screen-off"
FIRED = ItemCounter("fired")  # From the clip that is in a weapon.
RELOADING = ItemCounter("empty")  # The turns of reloading that a weapon is owed.
DRAWN = ItemCounter("drawn")  # SEU, from a pack.
WEAR = ItemCounter("wear")  # The points that a suit has taken.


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


def _unopened(book: Book, character: Character, weapon: Weapon) -> int:
    if not (weapon.capacity and weapon.ammo) or (clip := weapon.ammo[0]) in character.stowed:
        return 0
    weapons = with_own(book, character).weapons
    sharing = (key for key in character.gear if key in weapons and weapons[key].ammo[:1] == (clip,))
    return character.gear.get(clip, 0) - sum(bool(FIRED.of(character, key)) for key in sharing)


def in_clips(book: Book, character: Character, weapon: Weapon) -> int:
    """All that it could fire from clips, the one in it included."""
    fired, size = FIRED.of(character, weapon.id), clip_size(book, character, weapon)
    if not size or weapon.ammo[0] not in character.carried:
        return 0
    return max(_unopened(book, character, weapon), 0) * size + (max(size - fired, 0) if fired else 0)


def loaded(book: Book, character: Character, weapon: Weapon) -> int:
    """What is in the weapon now. One that has not been fired is taken to be loaded."""
    if RELOADING.of(character, weapon.id) or not in_clips(book, character, weapon):
        return 0
    left = clip_size(book, character, weapon) - FIRED.of(character, weapon.id)
    return min(weapon.capacity, max(left, 0))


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
    FIRED.add(character, weapon.id, cost)
    if finished := FIRED.of(character, weapon.id) >= clip_size(book, character, weapon):
        _discard(character, weapon)
    if finished or weapon.reload_turns:
        RELOADING.put(character, weapon.id, max(weapon.reload_turns, 1))


def reload_barred(book: Book, character: Character, weapon: Weapon) -> str:
    left = loaded(book, character, weapon)
    if left == weapon.capacity:
        return f"The {weapon.name.lower()} is fully loaded."
    if in_clips(book, character, weapon) <= left:
        clip = with_own(book, character).items[weapon.ammo[0]]
        return f"{character.name} has no spare {clip.name.lower()}."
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
        return max(defense.wear - WEAR.of(character, defense.id), 0)
    return 0 if character.count(SCREEN_OFF) else charge(book, character)


def drain(book: Book, character: Character, defense: Defense, used: int) -> None:
    if defense.slot == "screen":
        draw(book, character, used)
    elif used < reserve(book, character, defense):
        WEAR.add(character, defense.id, used)
    else:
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
    return found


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
