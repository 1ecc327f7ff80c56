abilities:
  - {id: STR, name: Strength, about: Muscle. It helps you hit and hurt in melee and force doors., provenance: book}
  - {id: INT, name: Intelligence, about: Learning. It sets your reading and your languages., provenance: book}
  - {id: WIS, name: Wisdom, about: Good sense. It limits how many skills you can learn., provenance: book}
  - {id: DEX, name: Dexterity, about: "Agility. It helps you shoot, dodge and act first.", provenance: book}
  - {id: CON, name: Constitution, about: Health. It changes every hit die., provenance: book}
  - {id: CHA, name: Charisma, about: Presence. It sways strangers and keeps retainers loyal., provenance: book}

# Each class is the `frontier` race with the same id.
classes:
  - {id: dralasite, name: Dralasite, aliases: [dral, blob, dralasites], hit_die: 8, primes: [STR, CON],
     saves: dwarf-saves, long_weapons: false, provenance: book, default: [hit_die, saves],
     about: "A tough, slow shape-changer that grows limbs to order and loves a bad pun."}
  - {id: human, name: Human, aliases: [humans], hit_die: 6, primes: [STR, INT, DEX, CON], picks_prime: true,
     saves: fighter-saves, provenance: book, default: [hit_die, saves, primes, picks_prime],
     about: "The all-rounder, who can build on any good score. An easy first character."}
  - {id: vrusk, name: Vrusk, aliases: [bug], hit_die: 6, primes: [DEX],
     saves: fighter-saves, provenance: book, default: [hit_die, saves],
     about: "A swift, insect-like trader with two good hands and an eye for who is really in charge."}
  - {id: yazirian, name: Yazirian, aliases: [yaz, monkey, yazirians], hit_die: 4, primes: [INT, DEX],
     saves: elf-saves, provenance: book, default: [hit_die, saves],
     about: "A quick, clever glider with night eyes and a warrior's temper, but lightly built."}

alignments:
  - {id: law, name: Law, aliases: [lawful], language: Lawful, provenance: book,
     about: You keep your word and put the group first.}
  - {id: neutrality, name: Neutrality, aliases: [neutral], language: Neutral, provenance: book, default: [about],
     about: You rely on yourself and give as good as you get.}
  - {id: chaos, name: Chaos, aliases: [chaotic], language: Chaotic, provenance: book,
     about: "You put yourself first, and your word is worth little."}

trades:
  - {id: study, name: Body for mind, lower: [STR, CON], lift: [INT, WIS], provenance: book}
  - {id: exercise, name: Mind for body, lower: [INT, WIS], lift: [STR, CON], provenance: book}
  - {id: swap, name: Strength and Constitution, lower: [STR, CON], lift: [STR, CON], cost: 1, once: true,
     provenance: book}
  - {id: dralasite-trade, name: Dralasite bulk, only: dralasite, lower: [DEX], lift: [STR, CON], provenance: book}
  - {id: vrusk-trade, name: Vrusk speed, only: vrusk, lower: [STR], lift: [DEX], provenance: book}
  - {id: yazirian-trade, name: Yazirian speed, only: yazirian, lower: [STR, CON], lift: [DEX], provenance: book}

# In the order of the columns of the saving throw charts.
saves:
  - {id: save-death, name: Death or poison, aliases: [death, poison, save poison], provenance: default}
  - {id: save-wands, name: Wands or rays, aliases: [wands, rays, save rays], provenance: default}
  - {id: save-paralysis, name: Paralysis or stun, aliases: [paralysis, stun, save stun], provenance: default}
  - {id: save-breath, name: Breath or blast, aliases: [breath, blast, save blast], provenance: default}
  - {id: save-spells, name: Spells or mind, aliases: [spells, mind, save mind], provenance: default}
