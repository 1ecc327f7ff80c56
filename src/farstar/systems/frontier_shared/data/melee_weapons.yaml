weapons:
  - {id: axe, name: Axe, aliases: [ax, hatchet], category: Melee weapons, cost: 15, kg: 1,
     about: A camp tool that can be swung or thrown.,
     skill: melee, attack: inertia, damage: 2d10, to_hit: 5, ranges: [5, 10, 15, 20, 25],
     provenance: book, unverified: [damage, to_hit, ranges, rate, cost, kg]}

  - {id: brass-knuckles, name: Brass knuckles, aliases: [knuckles], category: Melee weapons, cost: 10,
     about: A harder punch that fits in a pocket.,
     skill: melee, attack: inertia, damage: 1d10, blunt: true,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: chain, name: Chain, category: Melee weapons, cost: 5, kg: 2,
     about: A clumsy favourite of dockside brawlers.,
     skill: melee, attack: inertia, damage: 2d10, to_hit: -5, blunt: true,
     provenance: book, unverified: [damage, to_hit], default: [cost, kg]}

  - {id: club, name: Club, category: Melee weapons, cost: 2, kg: 1,
     about: Any stout stick or length of pipe.,
     skill: melee, attack: inertia, damage: 1d10, to_hit: -5, blunt: true,
     provenance: book, unverified: [damage, to_hit], default: [cost, kg]}

  - {id: electric-sword, name: Electric sword, category: Melee weapons, cost: 150, kg: 2,
     about: A charged rod that wounds or stuns as you choose.,
     skill: melee, attack: electric, damage: 4d10, to_hit: 10,
     stun: option, effect_turns: 1d100, avoid_with: STA, anti_shock: stun,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 2,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: knife, name: Knife, aliases: [dagger], category: Melee weapons, cost: 10, kg: 1,
     about: A cheap last resort that can be thrown.,
     skill: melee, attack: inertia, damage: 1d10, to_hit: 5, ranges: [5, 10, 15, 20, 25],
     provenance: book, unverified: [damage, to_hit, ranges, rate, cost, kg]}

  - {id: nightstick, name: Nightstick, aliases: [baton], category: Melee weapons, cost: 20, kg: 1,
     about: A guard's balanced baton.,
     skill: melee, attack: inertia, damage: 2d10, blunt: true,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: polearm, name: Polearm, aliases: [halberd], category: Melee weapons, cost: 40, kg: 4, long: true,
     about: "Awkward, but the most damage to be had without a battery.",
     skill: melee, attack: inertia, damage: 4d10, to_hit: -5,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: shock-gloves, name: Shock gloves, category: Melee weapons, cost: 50,
     about: Turn a touch into a jolt. They need a power pack.,
     skill: melee, attack: electric, damage: 2d10, anti_shock: all, ammo: [beltpack, backpack], seu: 2,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: sonic-knife, name: Sonic knife, category: Melee weapons, cost: 50,
     about: A pocket blade of sound that ignores skeinsuits.,
     skill: melee, attack: sonic, damage: 3d10, to_hit: 10,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 1,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: sonic-sword, name: Sonic sword, category: Melee weapons, cost: 300, kg: 1,
     about: The deadliest hand weapon on sale.,
     skill: melee, attack: sonic, damage: 5d10, to_hit: 15,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 2,
     provenance: book, unverified: [to_hit, attack, cost, kg]}

  - {id: spear, name: Spear, category: Melee weapons, cost: 20, kg: 2, long: true,
     about: "Easy to hit with, and it throws well.",
     skill: melee, attack: inertia, damage: 2d10, to_hit: 15, ranges: [5, 10, 20, 30, 40],
     provenance: book, unverified: [damage, to_hit, ranges, rate, cost, kg]}

  - {id: stunstick, name: Stunstick, category: Melee weapons, cost: 75, kg: 1,
     about: A police baton that shocks or stuns.,
     skill: melee, attack: electric, damage: 3d10, to_hit: 5,
     stun: option, effect_turns: 1d100, avoid_with: STA, anti_shock: stun,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 2,
     provenance: book, unverified: [to_hit, cost, kg]}

  - {id: sword, name: Sword, category: Melee weapons, cost: 30, kg: 2,
     about: Good steel that never runs out of power.,
     skill: melee, attack: inertia, damage: 3d10, to_hit: 10,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: vibroknife, name: Vibroknife, category: Melee weapons, cost: 25, kg: 1,
     about: A buzzing blade that cuts twice as deep as a plain one.,
     skill: melee, attack: inertia, damage: 2d10, to_hit: 5,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 1,
     provenance: book, unverified: [damage, to_hit, cost, kg]}

  - {id: whip, name: Whip, category: Melee weapons, cost: 20, kg: 1,
     about: More style than harm.,
     skill: melee, attack: inertia, damage: 1d10, to_hit: -10,
     provenance: book, unverified: [damage, to_hit, cost, kg]}
