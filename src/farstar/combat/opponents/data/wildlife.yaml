provenance: default

forms:
  - nouns: [loper, courser, howler, lurcher]
    looks: It runs low on six legs, long-jawed and {coat}.
    attacks: {carnivore: Bite, omnivore: Bite, herbivore: Kick}
    moves: [medium, fast, fast, very-fast]
  - nouns: [strider, stiltwalker, wader, stepper]
    looks: Its body, {coat}, hangs between three stilts, with a beak swinging underneath.
    attacks: {carnivore: Beak, omnivore: Beak, herbivore: Stamp}
    moves: [medium, fast, fast]
  - nouns: [coiler, winder, ribbon, looper]
    looks: It is one legless length of muscle, {coat}, with a ring of eyes at each end.
    attacks: {carnivore: Fangs, omnivore: Coils, herbivore: Tail}
    moves: [slow, slow, medium]
  - nouns: [scuttler, clacker, sidler, nipper]
    looks: It goes sideways on ten legs, flat and {coat}, holding up one outsized claw.
    attacks: {carnivore: Claw, omnivore: Claw, herbivore: Claw}
    moves: [slow, medium, fast]
  - nouns: [lumberer, rooter, tusker, grunter]
    looks: It is a barrel on four stumps, {coat}, and its face is mostly tusks.
    attacks: {carnivore: Tusks, omnivore: Tusks, herbivore: Charge}
    moves: [slow, medium, medium]
  - nouns: [bounder, springer, vaulter, thumper]
    looks: It is lean and {coat}, and travels in leaps on a single folded leg.
    attacks: {carnivore: Talons, omnivore: Spur, herbivore: Kick}
    moves: [medium, fast, very-fast]
  - nouns: [creeper, mantle, dragger, smotherer]
    looks: It ripples along like a heavy rug, {coat} above and all mouth below.
    attacks: {carnivore: Maw, omnivore: Rasp, herbivore: Rasp}
    moves: [very-slow, very-slow, slow]
  - nouns: [tumbler, grappler, knotling, cartwheeler]
    looks: It is a knot of seven arms, {coat}, that rolls along with no front or back.
    attacks: {carnivore: Hooks, omnivore: Arms, herbivore: Arms}
    moves: [slow, medium, fast]

homes:
  - {words: [Dune, Salt, Dust], place: the dry basins, coats: [bleached white, rust-streaked, pebble-skinned]}
  - {words: [Mire, Reed, Fen], place: the marshes, coats: [slick with green mud, warty, hung with weed]}
  - {words: [Root, Vine, Dapple], place: the deep forest, coats: [moss-grown, violet-striped, bark-brown]}
  - {words: [Rime, Sleet, Drift], place: the ice fields, coats: [shaggy, blue with blubber, frost-white]}
  - {words: [Cave, Gloom, Echo], place: the caverns, coats: [faintly glowing, waxy pale, half transparent]}
  - {words: [Cinder, Ash, Vent], place: the lava plains, coats: [soot-black, sulphur-crusted, ember-red]}
  - {words: [Crag, Scree, Gale], place: the high ridges, coats: [slate-grey, woolly, lichen-spotted]}
  - {words: [Tide, Brine, Shoal], place: the tidal flats, coats: [barnacled, pearly, silver-scaled]}
  - {words: [Steppe, Thistle, Amber], place: the grasslands, coats: [tawny, gold-banded, bristly]}

gifts:
  - id: none
    diets: [herbivore, carnivore, omnivore]
    words: [Common, Whistling]
    signs: [Its whistle carries for a kilometre., It smells strongly of burnt sugar.]
  - id: venom
    diets: [carnivore, omnivore]
    words: [Bitter, Fever]
    signs: [Orange blotches warn of its venom., Plants blacken where its venom drips.]
  - id: hide
    diets: [herbivore, carnivore, omnivore]
    words: [Iron, Plated]
    signs: [Bony plates under the skin blunt blades and bullets., Its hide is as thick as a tyre.]
  - id: reach
    diets: [herbivore, carnivore, omnivore]
    words: [Lash, Lunging]
    signs: [It can stretch to a startling length to strike., It strikes from further off than seems possible.]
  - id: spit
    diets: [herbivore, carnivore, omnivore]
    words: [Spitting, Quill]
    signs: [It coughs out hard darts when alarmed., "It spits barbs, which take a day to grow back."]
  - id: elusive
    diets: [herbivore, carnivore, omnivore]
    words: [Flicker, Ghost]
    signs: [Its outline shimmers and spoils the aim., It never holds a straight line for two steps.]
  - id: snare
    diets: [carnivore]
    words: [Tar, Clinging]
    signs: [Whatever it strikes sticks to it., "Once it has a grip, it does not let go."]
  - id: lurker
    diets: [carnivore, omnivore]
    words: [Skulking, Hollow]
    signs: [It digs itself in and waits., It lies so still that it is taken for part of the ground.]

bulk:
  tiny: [no bigger than a fist, small enough to hide in a boot]
  small: [about knee high, the size of a backpack]
  medium: [as heavy as a Human, about waist high]
  large: [as heavy as a ground car, taller than a Yazirian]
  giant: [as long as a cargo truck, the size of a hut]

habits:
  herbivore:
    - It grazes in peace until something comes between it and its young.
    - The hum of a power pack sends it into a panic.
    - It keeps to the same trail every day, and goes through whatever is built there.
    - It takes any bright light for a rival.
  carnivore:
    - It follows its prey for hours, and takes the straggler.
    - It hunts at dusk by body heat, and a fire confuses it.
    - It copies cries of distress to draw its prey in.
    - It drags its kill to a larder, where odd belongings pile up.
  omnivore:
    - It raids camps for food, and can be bought off with rations.
    - It steals anything shiny, and fights to keep it.
    - It trails bigger hunters for scraps, so it is a warning of worse.
    - It is curious first, and dangerous once cornered.

# How many are usually met.
numbers:
  herbivore: {tiny: 5d10, small: 3d10, medium: 2d10, large: 1d10, giant: 1d5}
  omnivore: {tiny: 3d10, small: 2d10, medium: 1d10, large: 1d5, giant: 1d2}
  carnivore: {tiny: 3d10, small: 2d10, medium: 1d5, large: 1d2, giant: "1"}
