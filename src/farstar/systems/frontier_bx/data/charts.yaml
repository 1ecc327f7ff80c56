charts:
  - id: prime-requisite
    name: Prime requisite
    aliases: [XP adjustment]
    about: Changes every award of XP. With two prime requisites, use their average, rounded down.
    provenance: book
    default: [about]
    columns: [Score, XP (%)]
    signed: [0]
    rows: {3-5: [-20], 6-8: [-10], 9-12: [0], 13-15: [5], 16-18: [10]}

  - id: STR
    name: Strength adjustments
    about: For melee only. A hit always does at least 1 point.
    provenance: book
    columns: [STR, To hit and damage]
    signed: [0]
    rows: {"3": [-3], 4-5: [-2], 6-8: [-1], 9-12: [0], 13-15: [1], 16-17: [2], "18": [3]}

  - id: INT
    name: Intelligence and languages
    aliases: [languages, literacy]
    about: Everyone has Pan-Galactic, a native tongue and the language of their alignment.
    provenance: book
    columns: [INT, Extra languages, Literacy]
    rows:
      "3": [0, "Speaks with difficulty; cannot read or write"]
      4-5: [0, Cannot read or write]
      6-8: [0, Writes simple words]
      9-12: [0, Reads and writes]
      13-15: [1, Reads and writes]
      16-17: [2, Reads and writes]
      "18": [3, Reads and writes]

  - id: WIS
    name: Wisdom and skills
    aliases: [skill limits, skill caps]
    about: The most skills that can ever be learned. A Military column applies when Military is the area counted.
    provenance: book
    default: [about]
    columns: [WIS, In the PSA, Military PSA, Other areas, In each, Military as other]
    rows:
      "3": [1, 2, 0, 0, 0]
      4-5: [1, 3, 0, 0, 0]
      6-8: [2, 4, 0, 0, 0]
      9-12: [all, all, 1, 1, 3]
      13-15: [all, all, 1, 2, 4]
      16-17: [all, all, 2, 2, 5]
      "18": [all, all, all, all, all]

  - id: DEX
    name: Dexterity adjustments
    about: It never adds to damage.
    provenance: book
    columns: [DEX, "Ranged attacks, initiative and dodging"]
    signed: [0]
    rows: {"3": [-3], 4-5: [-2], 6-8: [-1], 9-12: [0], 13-15: [1], 16-17: [2], "18": [3]}

  - id: CON
    name: Constitution adjustments
    about: No hit die counts for less than 1.
    provenance: book
    columns: [CON, Each hit die]
    signed: [0]
    rows: {"3": [-3], 4-5: [-2], 6-8: [-1], 9-12: [0], 13-15: [1], 16-17: [2], "18": [3]}

  - id: CHA
    name: Charisma adjustments
    aliases: [retainers]
    provenance: book
    columns: [CHA, Reactions, Most retainers, Retainer morale]
    signed: [0]
    rows: {"3": [-2, 1, 4], 4-5: [-1, 2, 5], 6-8: [-1, 3, 6], 9-12: [0, 4, 7], 13-15: [1, 5, 8],
           16-17: [1, 6, 9], "18": [2, 7, 10]}

  - id: doors
    name: Forcing doors
    about: Roll this or less on 1d6.
    provenance: default
    columns: [STR, Chance in 6]
    rows: {3-8: [1], 9-12: [2], 13-15: [3], 16-17: [4], "18": [5]}

  - id: dwarf-saves
    name: Saving throws as a Dwarf
    about: Roll this or more on 1d20.
    provenance: default
    columns: &saves [Level, Death, Wands, Paralysis, Breath, Spells]
    rows: {1-3: [8, 9, 10, 13, 12], 4-6: [6, 7, 8, 10, 10]}

  - id: fighter-saves
    name: Saving throws as a Fighter
    about: Roll this or more on 1d20.
    provenance: default
    columns: *saves
    rows: {1-3: [12, 13, 14, 15, 16], 4-6: [10, 11, 12, 13, 14]}

  - id: elf-saves
    name: Saving throws as an Elf
    about: Roll this or more on 1d20.
    provenance: default
    columns: *saves
    rows: {1-3: [12, 13, 13, 15, 15], 4-6: [10, 11, 11, 13, 12]}

  - id: monsters
    name: Attacks by hit dice
    about: The roll that a robot or creature needs against AC 0. Added hit points count as one more die.
    provenance: default
    columns: [Hit dice, To hit AC 0]
    rows: {"0": [20], "1": [19], "2": [18], "3": [17], "4": [16], "5": [15], "6": [14], "7": [13], 8-9: [12],
           10-11: [11], 12-13: [10], 14-15: [9], 16-17: [8], 18-19: [7], 20-21: [6], 22-40: [5]}

  - id: monster-saves
    name: Saving throws by hit dice
    about: Roll this or more on 1d20. The first row is for an untrained person.
    provenance: default
    columns: [Hit dice, Death, Wands, Paralysis, Breath, Spells]
    rows: {"0": [14, 15, 16, 17, 18], 1-3: [12, 13, 14, 15, 16], 4-6: [10, 11, 12, 13, 14],
           7-9: [8, 9, 10, 10, 12], 10-12: [6, 7, 8, 8, 10], 13-15: [4, 5, 6, 5, 8], 16-18: [2, 3, 4, 3, 6],
           19-21: [2, 2, 2, 2, 4], 22-40: [2, 2, 2, 2, 2]}

  - id: reactions
    name: Reactions and hiring
    about: Roll 2d6 and add the Charisma adjustment. A total off either end takes that end's row.
    provenance: default
    columns: [Total, A stranger, Someone offered a job]
    rows:
      "2": [attacks, "refuses, and later offers nearby are at -1"]
      3-5: ["hostile, and may attack", refuses]
      6-8: [unsure, "undecided: roll again"]
      9-11: [willing to talk, accepts]
      "12": [friendly, "accepts, with morale +1"]

  - id: damage
    name: Weapon damage
    about: What the d10s of the percentile game become. More than five become a third as many, rounded up.
    provenance: default
    columns: [d10s, Damage]
    rows: {"1": [1d4], "2": [1d6], "3": [1d8], "4": [1d10], "5": [1d12]}

tables:
  - id: range-bands
    name: Range modifiers
    aliases: [range, ranges]
    about: Each weapon lists how far each of its bands reaches.
    provenance: default
    columns: [Band, To hit]
    rows: [[Point blank, "+1"], [Short, "+1"], [Medium, "0"], [Long, "-1"], [Extreme, "-2"]]

  - id: hit-points
    name: Hit points
    aliases: [hp, dying, healing]
    provenance: book
    default: [rows]
    columns: [When, Result]
    rows:
      - [Creation, One hit die]
      - [Learning a skill, One more hit die]
      - [Raising a skill, 1 more hit point]
      - [At 0 or less, "Unconscious, and losing 1 a round until given first aid or a staydose"]
      - [At -10 or less, Dead]
      - [A full day of rest, Heals 1d3]
