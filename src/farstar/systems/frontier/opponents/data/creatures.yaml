# The figures are the book's and the descriptions are ours. A sentence marked ◊ names what we had to supply.
creatures:
  - id: air-whale
    name: Air whale
    about: A giant omnivore that drifts overhead, trailing tentacles and burning its food with beams of
      light. ◊ The beams' ranges are Farstar's own. By the book albedo gear only halves them, but the tracker
      treats them as any laser.
    provenance: book
    number: "1"
    stats: {STA: 500, RS: 50, attack: 45}
    choices: {size: giant, move: slow}
    attacks:
      - {name: Beam, damage: 3d10, to_hit: 50, kind: laser, ranges: [10, 40, 100], rate: 6, merges: true}
      - {name: Tentacle, damage: 2d10}

  - id: army-rat
    name: Army rat
    about: A small carnivore, trifling alone, that travels in hordes of a thousand or more and leaves
      sickness in its bites. ◊ The strength and length of the disease are Farstar's own.
    provenance: book
    number: 2d10
    stats: {STA: 5, RS: 60, attack: 40}
    choices: {size: small, move: fast}
    attacks:
      - {name: Bite, damage: 1d5, affliction: {kind: disease, strength: 10, duration: 5}}
    traits:
      - {effect: note, about: Roll the number met once for each character.}

  - id: burrower-snake
    name: Burrower snake
    about: A medium carnivore that waits in its hole, then crosses five metres in one venomous lunge.
    provenance: book
    number: "1"
    stats: {STA: 15, RS: 80, attack: 75}
    choices: {size: medium, move: slow}
    attacks:
      - {name: Bite, damage: 1d5, reach: 5, affliction: {kind: poison, strength: 5, duration: 10}}

  - id: cybodragon
    name: Cybodragon
    about: A giant omnivore, part beast and part machine, rebuilt for war with two lasers and a flame
      thrower. ◊ The ranges are Farstar's own.
    provenance: book
    number: 1d2
    stats: {STA: 500, RS: 75, attack: 80}
    choices: {size: giant, move: fast}
    attacks:
      - {name: Jaws and claws, damage: 10d10}
      - {name: Lasers, damage: 10d10, kind: laser, ranges: [10, 40, 100, 200, 400], rate: 2, shots: 10}
      - {name: Flame, damage: 3d10, kind: fire, ranges: [5, 10, 20], shots: 10}

  - id: dropper
    name: Dropper
    about: A small, sluggish carnivore that falls on whatever passes below, fastens on and feeds.
    provenance: book
    number: "1"
    stats: {STA: 20, RS: 18, attack: 80}
    choices: {size: small, move: very-slow}
    attacks:
      - {name: Drop and feed, damage: 2d10, later_damage: 2d10, later_rounds: 1d10}
    traits:
      - {effect: immune, against: [projectile, doze], about: Projectiles and doze gas do nothing to it.}
      - {effect: evades, against: [ranged], amount: 10, about: Shots at it take -10.}

  - id: funnel-worm
    name: Funnel worm
    about: A giant carnivore that lies under a sliding pit ten metres wide, and lets dinner come down to it.
      ◊ In the tracker, prey is in the funnel once it has been hit.
    provenance: book
    number: "1"
    stats: {STA: 200, RS: 35, attack: 45}
    choices: {size: giant, move: slow}
    attacks:
      - {name: Jaws, damage: 3d10, reach: 5, snares: RS}
    traits:
      - {effect: note, about: It never misses prey in its funnel. Climbing out takes an RS check.}

  - id: jawfish
    name: Jawfish
    about: A large carnivore of the water, which bites once in passing and circles for another run.
    provenance: book
    number: 1d2
    stats: {STA: 100, RS: 50, attack: 80}
    choices: {size: large, move: fast, cover: soft}
    attacks:
      - {name: Bite, damage: 3d10, every: 3}
    traits:
      - {effect: note, about: The water gives it soft cover.}

  - id: mordax
    name: Mordax
    about: A small, quick omnivore that comes in packs. The bite is slight, but the poison is not.
    provenance: book
    number: 2d10
    stats: {STA: 10, RS: 65, attack: 45}
    choices: {size: small, move: medium}
    attacks:
      - {name: Bite, damage: 1d2, affliction: {kind: poison, strength: 5, duration: 5}}

  - id: queequeg
    name: Queequeg
    about: A large, fast carnivore that strikes from five metres off and shrugs at bullets and blades.
    provenance: book
    number: 1d5
    stats: {STA: 180, RS: 60, attack: 50}
    choices: {size: large, move: fast}
    attacks:
      - {name: Strike, damage: 3d10, reach: 5}
    traits:
      - {effect: halves, against: [inertia, needle], about: Only energy weapons do it full damage.}

  - id: quickdeath
    name: Quickdeath
    about: A large carnivore that outruns almost anything, wears its own armour and throws poisoned darts.
      ◊ In the tracker, the maw attacks as well as the claws.
    provenance: book
    number: 1d2
    stats: {STA: 180, RS: 75, attack: 70}
    choices: {size: large, move: very-fast}
    attacks:
      - {name: Claws, damage: 6d10}
      - {name: Dart, to_hit: 60, ranges: [10, 20, 30, 40, 50],
         affliction: {kind: poison, strength: 10, duration: 3}}
      - {name: Maw, damage: "10", extra: true}
    traits:
      - {effect: immune, against: [needle], about: Needlers do nothing to it.}
      - {effect: halves, against: [laser, projectile], about: Lasers and projectiles do half damage.}

  - id: sand-shark
    name: Sand shark
    about: A giant carnivore that tunnels through loose ground and comes up under its prey.
    provenance: book
    number: 1d2
    stats: {STA: 80, RS: 50, attack: 50}
    choices: {size: giant, move: medium, cover: hard}
    attacks:
      - {name: Bite, damage: 2d10}
    traits:
      - {effect: immune, against: [needle], about: Needlers do nothing to it.}
      - {effect: note, about: Its burrow gives it hard cover.}

  - id: shovelmouth
    name: Shovelmouth
    about: A medium herbivore, slow to notice anything. The danger is the whole herd taking fright at once.
    provenance: book
    number: 2d10
    stats: {STA: 60, RS: 25, attack: 45}
    choices: {size: medium, move: medium}
    attacks:
      - {name: Butt, damage: 1d10}
      - {name: Stampede, damage: 2d10}
    traits:
      - {effect: note, about: "Use the stampede only when the herd bolts, once for each animal."}

# The generator's tables, fitted to the twelve above: each of them falls within its size's Stamina and
# damage, and its diet's Attack and RS. None of the twelve is tiny, so those rows carry the trend on.
generator:
  provenance: default
  builds:
    - {size: tiny, strength: 0, health: [1, 3], damage: "1"}
    - {size: tiny, strength: 0, health: [3, 5], damage: 1d2}
    - {size: small, strength: 0, health: [5, 10], damage: 1d2}
    - {size: small, strength: 0, health: [5, 15], damage: 1d5}
    - {size: small, strength: 1, health: [15, 20], damage: 2d10}
    - {size: medium, strength: 0, health: [15, 30], damage: 1d5}
    - {size: medium, strength: 1, health: [45, 60], damage: 1d10}
    - {size: medium, strength: 1, health: [30, 45], damage: 2d10}
    - {size: medium, strength: 2, health: [50, 70], damage: 2d10}
    - {size: large, strength: 3, health: [80, 100], damage: 3d10}
    - {size: large, strength: 4, health: [120, 160], damage: 3d10}
    - {size: large, strength: 5, health: [150, 180], damage: 4d10}
    - {size: large, strength: 6, health: [170, 200], damage: 6d10}
    - {size: giant, strength: 3, health: [80, 120], damage: 2d10}
    - {size: giant, strength: 5, health: [180, 250], damage: 3d10}
    - {size: giant, strength: 6, health: [300, 500], damage: 5d10}
    # Past the scale, so met only when no strength is asked for.
    - {size: giant, strength: 7, health: [450, 500], damage: 10d10}
  diets:
    herbivore: {attack: [35, 55], RS: [20, 50]}
    omnivore: {attack: [40, 80], RS: [45, 75]}
    carnivore: {attack: [40, 80], RS: [15, 80]}
