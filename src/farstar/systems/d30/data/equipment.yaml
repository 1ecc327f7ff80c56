# The book lists no money or equipment, so all of this is Farstar's own.
items:
  - {id: knife, name: Knife, category: melee weapon, cost: 5, lb: 1, damage: 1d4, provenance: default}
  - {id: staff, name: Staff, category: melee weapon, cost: 5, lb: 4, damage: 1d6, provenance: default}
  - {id: mace, name: Mace, category: melee weapon, cost: 15, lb: 5, damage: 1d8, provenance: default}
  - {id: sword, name: Sword, category: melee weapon, cost: 30, lb: 3, damage: 1d10, provenance: default}
  - {id: shock-baton, name: Shock baton, category: melee weapon, cost: 45, lb: 2, damage: 2d6,
     kind: energy, provenance: default}
  - {id: great-axe, name: Great axe, category: melee weapon, cost: 50, lb: 9, damage: 2d8, provenance: default}

  - {id: bow, name: Bow, category: ranged weapon, cost: 25, lb: 2, damage: 1d8,
     ranged: true, yards: 100, ammo: arrows, provenance: default}
  - {id: pistol, name: Pistol, category: ranged weapon, cost: 50, lb: 2, damage: 2d6,
     ranged: true, yards: 50, ammo: pistol-magazine, provenance: default}
  - {id: rifle, name: Rifle, category: ranged weapon, cost: 85, lb: 8, damage: 3d6,
     ranged: true, yards: 300, ammo: rifle-magazine, provenance: default}
  - {id: beam-pistol, name: Beam pistol, category: ranged weapon, cost: 140, lb: 2, damage: 2d10,
     ranged: true, yards: 100, kind: energy, ammo: power-cell, provenance: default}
  - {id: beam-rifle, name: Beam rifle, category: ranged weapon, cost: 260, lb: 7, damage: 3d10,
     ranged: true, yards: 400, kind: energy, ammo: power-cell, provenance: default}

  - {id: arrows, name: Quiver of arrows, aliases: [quiver, quivers of arrows], category: ammunition,
     cost: 5, lb: 2, shots: 20, provenance: default}
  - {id: pistol-magazine, name: Pistol magazine, category: ammunition, cost: 5, lb: 0.5, shots: 12,
     provenance: default}
  - {id: rifle-magazine, name: Rifle magazine, category: ammunition, cost: 8, lb: 1, shots: 20, provenance: default}
  - {id: power-cell, name: Power cell, category: ammunition, cost: 15, lb: 0.5, shots: 20, provenance: default}

  - {id: first-aid-kit, name: First aid kit, category: kit, cost: 15, lb: 2, provenance: default,
     heals: 1d6, about: Dressings and splints. Treats shock.}
  - {id: medical-kit, name: Medical kit, category: kit, cost: 55, lb: 8, provenance: default,
     heals: 2d6, about: Drugs and instruments for surgery in the field. Treats shock and poison.}
  - {id: tool-kit, name: Tool kit, category: kit, cost: 40, lb: 12, provenance: default,
     about: For mending engines and wiring.}
  - {id: science-kit, name: Science kit, category: kit, cost: 50, lb: 7, provenance: default,
     about: "Sample jars, reagents and a microscope."}
  - {id: lockpicks, name: Lockpicks, category: kit, cost: 25, lb: 0.5, provenance: default,
     about: For locks with pins or circuits.}
  - {id: disguise-kit, name: Disguise kit, category: kit, cost: 25, lb: 3, provenance: default,
     about: "Paints, dyes and false hair."}
  - {id: ritual-kit, name: Ritual kit, category: kit, cost: 25, lb: 3, provenance: default,
     about: "Chalk, candles and an emblem of your calling."}
  - {id: survival-kit, name: Survival kit, category: kit, cost: 20, lb: 6, provenance: default,
     about: "A shelter sheet, a fire starter and a water filter."}

  - {id: backpack, name: Backpack, category: gear, cost: 5, lb: 2, provenance: default}
  - {id: rations, name: Week of rations, category: gear, cost: 10, lb: 7, provenance: default}
  - {id: ration, name: Day's ration, category: gear, cost: 2, lb: 1, provenance: default}
  - {id: water, name: Litre of water, category: gear, cost: 1, lb: 2, provenance: default}
  - {id: canteen, name: Canteen, category: gear, cost: 2, lb: 2, provenance: default}
  - {id: lamp, name: Hand lamp, category: gear, cost: 5, lb: 1, provenance: default}
  - {id: rope, name: Rope, category: gear, cost: 5, lb: 5, provenance: default, about: Fifty feet.}
  - {id: radio, name: Radio, category: gear, cost: 25, lb: 1, provenance: default, about: Reaches five miles.}
  - {id: binoculars, name: Binoculars, category: gear, cost: 20, lb: 2, provenance: default}
  - {id: hand-computer, name: Hand computer, category: gear, cost: 60, lb: 1, provenance: default}
