# The book has no opponents, so all of these are Farstar's own.

# For strengths 1 to 6: the level, and the usual attribute. A role's `best` attributes are 3 higher.
ranks:
  - {title: green, level: 1, score: 9}
  - {title: regular, level: 2, score: 12}
  - {title: seasoned, level: 3, score: 14}
  - {title: veteran, level: 4, score: 16}
  - {title: elite, level: 6, score: 19}
  - {title: legendary, level: 9, score: 23}

races:
  - {id: human, name: Human, provenance: default, about: Found wherever there is air.}
  - {id: heavyworlder, name: Heavyworlder, provenance: default, shifts: {STR: 3, END: 1, PD: -2, RUN: -2},
     about: "Short, broad and raised under a crushing sky."}
  - {id: voidborn, name: Voidborn, provenance: default, shifts: {PD: 3, INT: 1, STR: -2, END: -2},
     about: "Long-limbed, and never quite at ease on a planet."}

# `arms` lists the choice of weapon at strengths 1-2, 3-4 and 5-6.
roles:
  - {id: guard, name: Guard, aliases: [police], category: MMW, best: [IE], number: 1d3+1, provenance: default,
     about: "Holds a post, and calls for help before anything else.", skills: [Watchkeeping],
     arms: [[pistol], [rifle, beam-pistol], [beam-rifle]], gear: {shock-baton: 1, radio: 1}}
  - {id: thug, name: Thug, category: DR, best: [STR], number: 1d4+1, provenance: default,
     about: "Hired muscle, brave while the odds are good.", skills: [Threats],
     arms: [[pistol], [pistol], [rifle]], gear: {mace: 1}}
  - {id: pirate, name: Pirate, aliases: [raider], category: DR, best: [PD], number: 1d4+1, provenance: default,
     about: Wants the cargo whole and the fight short., skills: [Piloting],
     arms: [[pistol], [beam-pistol], [beam-pistol, beam-rifle]], gear: {sword: 1}}
  - {id: soldier, name: Soldier, aliases: [mercenary], category: MMW, best: [END], number: 1d4+3,
     about: "Takes cover, follows orders and does not fight alone.", skills: [Tactics], provenance: default,
     arms: [[pistol], [rifle], [beam-rifle]], gear: {knife: 1, radio: 1}}
  - {id: leader, name: Leader, aliases: [boss, officer], category: MMW, best: [CA, IE], provenance: default,
     about: "Keeps the others in the fight, and has a way out ready.", skills: [Tactics, Oratory],
     arms: [[pistol], [beam-pistol], [beam-pistol]], gear: {sword: 1, radio: 1}}
  - {id: scout, name: Scout, aliases: [hunter], category: DR, best: [PD, RUN], number: 1d2, provenance: default,
     about: "Knows the ground, and shoots from a long way off.", skills: [Survival, Stealth],
     arms: [[bow], [rifle], [beam-rifle]], gear: {knife: 1, binoculars: 1}}
  - {id: psion, name: Psion, aliases: [mystic], category: PMP, best: [IE], psionic: true, provenance: default,
     about: "Strikes at the mind, and keeps well back.", skills: [Meditation],
     arms: [[staff], [pistol], [beam-pistol]], gear: {ritual-kit: 1}}
  - {id: scientist, name: Scientist, category: TS, best: [INT], provenance: default,
     about: Cares more for the work than for anyone's safety., skills: [Chemistry, Computers],
     arms: [[knife], [pistol], [beam-pistol]], gear: {science-kit: 1}}
  - {id: technician, name: Technician, aliases: [engineer], category: TS, best: [INT], provenance: default,
     about: "Knows every door, alarm and robot in the place.", skills: [Engineering, Computers],
     arms: [[mace], [pistol], [beam-pistol]], gear: {tool-kit: 1}}
  - {id: medic, name: Medic, aliases: [doctor], category: TS, best: [INT], provenance: default,
     about: "Goes to the wounded first, and shoots only when cornered.", skills: [Medicine],
     arms: [[knife], [pistol], [pistol]], gear: {medical-kit: 1}}
  - {id: civilian, name: Civilian, category: TS, number: 1d10, provenance: default,
     about: Would much rather be somewhere else., skills: [Haggling],
     arms: [[knife, staff], [staff, pistol], [pistol]]}

# `lsp` is the frame's own points, then the points for each level.
robots:
  - {id: maintenance, name: Maintenance robot, levels: [1, 4], lsp: [15, 5], provenance: default,
     about: "Cleans, welds and goes unnoticed everywhere.", stats: {STR: 14, PD: 8, RUN: 10},
     attacks: [{name: Torch, damage: 1d8, kind: fire}]}
  - {id: service, name: Service robot, levels: [1, 4], lsp: [12, 4], provenance: default,
     about: "A clerk, waiter or guide, which apologises as it fights.", stats: {STR: 12, PD: 10, RUN: 10},
     attacks: [{name: Shove, damage: 1d6}]}
  - {id: heavy-duty, name: Heavy-duty robot, levels: [1, 4], lsp: [60, 15], provenance: default,
     about: A walking crane that does not look where it steps., stats: {STR: 28, PD: 4, RUN: 6},
     attacks: [{name: Grab, damage: 2d8, snares: STR}]}
  - {id: security, name: Security robot, levels: [1, 6], lsp: [20, 8], provenance: default,
     about: Patrols and takes intruders alive., stats: {STR: 16, PD: 11, RUN: 18},
     attacks: [{name: Stunner, damage: 1d4, kind: energy, ranges: [20], stuns: true, shots: 10},
               {name: Baton, damage: 1d8}]}
  - {id: combat, name: Combat robot, levels: [2, 6], lsp: [25, 10], provenance: default,
     about: A fast infantry machine., stats: {STR: 18, PD: 13, RUN: 22},
     attacks: [{name: Gun, damage: 3d6, ranges: [200], shots: 40}, {name: Blade, damage: 1d10}]}
  - {id: warbot, name: Warbot, levels: [5, 6], lsp: [100, 20], provenance: default,
     about: A tank that makes its own plans., stats: {STR: 30, PD: 13, RUN: 22},
     attacks: [{name: Beam cannon, damage: 3d10, kind: energy, ranges: [400], rate: 2, shots: 20},
               {name: Tracks, damage: 3d8}]}

# The generator's table. The health is LSP; a new character has about 25.
builds:
  - {size: tiny, strength: 0, health: [2, 5], damage: 1d2}
  - {size: small, strength: 0, health: [6, 12], damage: 1d4}
  - {size: small, strength: 1, health: [14, 18], damage: 2d6}
  - {size: medium, strength: 1, health: [20, 26], damage: 1d10}
  - {size: medium, strength: 2, health: [28, 36], damage: 2d6}
  - {size: medium, strength: 3, health: [38, 48], damage: 2d8}
  - {size: large, strength: 3, health: [48, 60], damage: 2d6}
  - {size: large, strength: 4, health: [60, 75], damage: 3d6}
  - {size: large, strength: 5, health: [80, 100], damage: 3d8}
  - {size: giant, strength: 5, health: [110, 140], damage: 3d6}
  - {size: giant, strength: 6, health: [150, 200], damage: 3d10}
sizes: {tiny: 3, small: 7, medium: 14, large: 22, giant: 30}  # STR
moves: {very-slow: [5, 5], slow: [8, 9], medium: [12, 14], fast: [16, 20], very-fast: [20, 28]}  # PD and RUN
