abilities:
  - {id: STR, name: Strength, pair: STR/STA, provenance: book,
     about: "Muscle: how much you carry and how hard you hit."}
  - {id: STA, name: Stamina, aliases: [endurance, health], pair: STR/STA, provenance: book,
     about: "Toughness: wounds come off it, and it fights stuns, gas and poison."}
  - {id: DEX, name: Dexterity, aliases: [agility], pair: DEX/RS, provenance: book,
     about: "Hand and eye: half of it is your base chance to hit."}
  - {id: RS, name: Reaction Speed, aliases: [reaction, reflexes], pair: DEX/RS, provenance: book,
     about: "Reflexes: who acts first, and who dives clear of a grenade."}
  - {id: INT, name: Intuition, pair: INT/LOG, provenance: book,
     about: "Hunches and alertness: sensing the ambush before it springs."}
  - {id: LOG, name: Logic, pair: INT/LOG, provenance: book,
     about: "Careful reasoning: puzzles, science and strange machines."}
  - {id: PER, name: Personality, aliases: [charm], pair: PER/LDR, provenance: book,
     about: "Charm: whether strangers like you and want to help."}
  - {id: LDR, name: Leadership, pair: PER/LDR, provenance: book,
     about: "Command: whether others follow when things get dangerous."}
