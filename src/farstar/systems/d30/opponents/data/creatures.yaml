# All Farstar's own, from the least dangerous to the most.
creatures:
  - id: cable-rat
    name: Cable rat
    about: A small omnivore of ships' ducts. It chews through wiring for the warmth, and defends its nest.
    number: 2d6
    stats: {LSP: 5, STR: 4, PD: 16, END: 8, RUN: 14}
    attacks: [{name: Bite, damage: 1d4}]

  - id: lantern-wasp
    name: Lantern wasp
    about: A tiny carnivore that hangs glowing in dark passages, and stings whatever comes to look.
    number: 2d4
    stats: {LSP: 3, STR: 3, PD: 23, END: 6, RUN: 20}
    attacks: [{name: Sting, damage: 1d2, affliction: {kind: poison, strength: 2, duration: 3}}]
    traits: [{effect: evades, against: [ranged], amount: 3, about: It has +3 to dodge shots.}]

  - id: slag-hound
    name: Slag hound
    about: A medium carnivore that dens in warm spoil heaps. The pack runs its prey until it stumbles.
    number: 1d4+1
    stats: {LSP: 20, STR: 14, PD: 14, END: 14, RUN: 22}
    attacks: [{name: Bite, damage: 1d10}]

  - id: husk
    name: Husk
    about: A dead spacer, walked about by the mould in its suit. It still tries to finish its shift.
    number: 1d6
    stats: {LSP: 26, STR: 16, PD: 5, END: 16, RUN: 6}
    attacks: [{name: Clutch, damage: 1d8}]
    traits:
      - {effect: immune, against: [mind, poison, shock], about: "It has no mind, and ignores poison and shock."}

  - id: sorrow-moth
    name: Sorrow moth
    about: A small, grey flier that feeds on strong feeling, and knows how to cause it.
    number: 1d3
    stats: {LSP: 12, STR: 4, PD: 19, END: 8, IE: 22, RUN: 16}
    attacks: [{name: Lament, damage: 2d6, kind: mind, ranges: [20]}]

  - id: spark-eel
    name: Spark eel
    about: A medium carnivore of flooded decks and sumps. Its shock drops a swimmer, and then it feeds.
    number: 1d2
    stats: {LSP: 28, STR: 12, PD: 16, END: 13, RUN: 14}
    choices: {cover: soft}
    attacks: [{name: Bite, damage: 1d10}, {name: Shock, damage: 1d6, kind: energy, stuns: true, every: 3}]

  - id: noose-vine
    name: Noose vine
    about: A rooted carnivore that passes for part of the canopy until someone rests in its shade.
    number: 1d2
    stats: {LSP: 45, STR: 20, PD: 8, END: 20, RUN: 1}
    attacks: [{name: Noose, damage: 1d8, reach: 10, snares: STR}]
    traits: [{effect: immune, against: [mind, shock], about: It has no mind and feels no shock.}]

  - id: anvilhead
    name: Anvilhead
    about: A large, short-sighted herbivore that settles every doubt by running at it.
    number: 1d6
    stats: {LSP: 60, STR: 25, PD: 7, END: 22, RUN: 18}
    attacks: [{name: Charge, damage: 3d8, every: 2}, {name: Stamp, damage: 1d10}]

  - id: mirror-cat
    name: Mirror cat
    about: A large carnivore whose coat reflects its surroundings, and most of any beam.
    number: 1d2
    stats: {LSP: 55, STR: 20, PD: 23, END: 18, RUN: 28}
    attacks: [{name: Claws, damage: 2d6, rate: 2}]
    traits: [{effect: halves, against: [energy], about: Energy weapons do half damage.}]

  - id: kiln-wyrm
    name: Kiln wyrm
    about: A giant omnivore that smelts ore in its gut. Miners follow its tunnels, at a distance.
    number: "1"
    stats: {LSP: 180, STR: 30, PD: 9, END: 28, IE: 18, RUN: 14}
    attacks:
      - {name: Jaws, damage: 3d10, reach: 4}
      - {name: Furnace breath, damage: 4d8, kind: fire, ranges: [25], every: 3}
    traits: [{effect: immune, against: [fire], about: Fire does nothing to it.}]
