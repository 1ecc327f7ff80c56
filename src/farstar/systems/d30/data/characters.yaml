attributes:
  - {id: INT, name: Intelligence, provenance: book, about: Learning new skills and improving old ones.}
  - {id: IE, name: Intellectual Endurance, aliases: [willpower], provenance: book,
     about: Strength of will against magic and psionics.}
  - {id: CA, name: Charismatic Affinity, aliases: [charisma], provenance: book,
     about: "Winning people over, or cowing them."}
  - {id: STR, name: Strength, provenance: book, about: "Lifting, carrying and hitting hard in melee."}
  - {id: PD, name: Physical Dexterity, aliases: [dexterity, DEX], provenance: book,
     about: "Agility: hitting, parrying, dodging and rolling with a blow."}
  - {id: END, name: Endurance, provenance: book, about: "Toughness against wounds, poison and shock."}
  - {id: COM, name: Comeliness, provenance: book, about: Good looks.}
  - {id: FOR, name: Fortune, provenance: book, about: Lucky finds and narrow escapes.}
  - {id: PSI, name: Psionic Potential, aliases: [psionics], provenance: book,
     about: At 15 or more you are psionic and have this many points.}
  - {id: RUN, name: Running, provenance: book, about: Speed on foot.}

# `favours` and `hints` are advice to the player. No rule hangs on them.
categories:
  - id: PMP
    name: Psionic, magic user, priest
    aliases: [psionic, magic user, priest]
    about: Those who work through mind, spell or faith.
    dice: 2d6
    favours: [PSI, IE]
    hints: [Meditation, Occult lore, Healing, Oratory, Astrology, Herbalism]
    provenance: book
    default: [favours, hints]
  - id: MMW
    name: Men at arms, military, warrior
    aliases: [men at arms, military, warrior]
    about: Those who fight for a living.
    dice: 2d10
    favours: [STR, END]
    hints: [Marksmanship, Tactics, Swordplay, Survival, First aid, Demolitions]
    provenance: book
    default: [favours, hints]
  - id: TS
    name: Technical, science
    aliases: [technical, science]
    about: Those who build, mend and find out.
    dice: 1d10
    favours: [INT]
    hints: [Engineering, Computers, Medicine, Piloting, Chemistry, Navigation]
    provenance: book
    default: [favours, hints]
  - id: DR
    name: Domestic, rogue
    aliases: [domestic, rogue]
    about: Those who live by a trade or by their wits.
    dice: 2d8
    favours: [PD, CA]
    hints: [Stealth, Lockpicking, Haggling, Cooking, Disguise, Gambling]
    provenance: book
    default: [favours, hints]

charts:
  - id: A1
    name: Strength bonuses
    aliases: [chart A1, strength chart]
    about: For melee weapons held in the hand.
    attribute: STR
    columns: [Damage, To hit]
    rows:
      "3-15": [0, 0]
      "16-17": [1, 0]
      "18-20": [2, 1]
      "21-23": [3, 2]
      "24-26": [4, 3]
      "27-29": [5, 4]
      "30": [6, 5]
    provenance: book
  - id: A2
    name: Dexterity bonuses and penalties
    aliases: [chart A2, dexterity chart]
    about: For the four basic moves of a fight.
    attribute: PD
    columns: [To hit, Parry, Dodge, Roll]
    rows:
      "3": [-2, -2, -3, -2]
      "4-7": [-1, -1, -2, -1]
      "8-12": [0, 0, 0, 0]
      "13-15": [1, 1, 0, 1]
      "16-18": [1, 2, 1, 2]
      "19-22": [2, 3, 1, 2]
      "23-26": [2, 3, 2, 2]
      "27-30": [3, 4, 3, 3]
    provenance: book

# `figure` is a number or dice.
rules:
  - {id: starting-money, name: Starting money, figure: 3d6*10+100, provenance: default,
     about: Credits for a new character's equipment.}
  - {id: starting-skill, name: Starting skill, figure: "30", provenance: default,
     about: "The percentage of a skill just learned. It gains INT / 6, rounded down, at each later level."}
  - {id: new-skill, name: Learning a skill, figure: "3", provenance: book,
     about: "Once in this many levels, roll INT or less on 1d30 to learn a new skill."}
  - {id: top-level, name: Top level, figure: "30", provenance: default,
     about: "The Game Lord grants levels, up to this one."}
