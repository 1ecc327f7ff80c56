weapons:
  - {id: doze-grenade, name: Doze grenade, aliases: [doze, sleep grenade], cost: 10,
     category: Grenades and explosives, about: Sleeping gas that ends a fight with nobody hurt.,
     skill: thrown, attack: gas, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     stun: always, effect_turns: 1d100, avoid_with: STA, provenance: book}

  - {id: fragmentation-grenade, name: Fragmentation grenade, aliases: [frag, frag grenade], cost: 20,
     category: Grenades and explosives, about: "Shrapnel for everyone near it, friend or foe.",
     skill: thrown, attack: inertia, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     damage: 8d10, avoid_with: RS, avoid_halves: true,
     provenance: book, unverified: [cost]}

  - {id: incendiary-grenade, name: Incendiary grenade, aliases: [incendiary, fire grenade], cost: 20,
     category: Grenades and explosives, about: Clinging fire that burns on for three turns.,
     skill: thrown, attack: fire, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     damage: 4d10, burn_damage: 1d10, effect_turns: "3", avoid_with: RS, avoid_halves: true,
     provenance: book, unverified: [damage, burn_damage, effect_turns, avoid_halves, cost]}

  - {id: poison-grenade, name: Poison grenade, aliases: [poison gas grenade], cost: 30,
     category: Grenades and explosives, about: Gas that does 5 damage a turn for 10 turns. Antitox halts it.,
     skill: thrown, attack: gas, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     poison: [5, 10], avoid_with: STA, provenance: book, unverified: [cost]}

  - {id: smoke-grenade, name: Smoke grenade, aliases: [smoke], cost: 10, category: Grenades and explosives,
     about: "A choking cloud that grows to 30 m across, giving soft cover for 10 minutes.",
     skill: thrown, attack: smoke, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     check_penalty: -10, effect_turns: 1d10, avoid_with: STA, provenance: book}

  - {id: tangler-grenade, name: Tangler grenade, aliases: [tangler], cost: 25,
     category: Grenades and explosives,
     about: Sticky threads that hold for 30 minutes. Anything over 100 STA tears free in a turn.,
     skill: thrown, attack: tangle, ranges: [5, 10, 15, 25, 50], blast_radius: 3,
     effect_turns: "300", avoid_with: RS, provenance: book, unverified: [cost]}

explosives:
  - {id: tornadium, name: Tornadium D-19, aliases: [TD-19, kaboomite], cost: 50, kg: 1,
     category: Grenades and explosives,
     about: "A packed 50 g charge: full damage within 1 m, and half out to 1 m for each 100 g.
             Thrown, it does half damage to structures.",
     grams: 50, damage: 5d10, extra_damage: 25, attack: inertia, provenance: book}

gear:
  - {id: detonator, name: Variable timer/detonator, aliases: [timer, variable timer], cost: 5,
     category: Grenades and explosives, about: "Fires a charge after 1 to 60 seconds, minutes or hours.",
     provenance: book, unverified: [kg]}
