power_packs:
  - {id: powerclip, name: Powerclip, aliases: [energy clip], category: Ammunition and power, cost: 100,
     seu: 20, about: 20 SEU for a beam gun or powered blade. It cannot be recharged., provenance: book}
  - {id: beltpack, name: Power beltpack, category: Ammunition and power, cost: 250, kg: 4,
     seu: 50, recharge_cost: 5, weapon_ports: 1, screen_ports: 1, other_ports: 1,
     about: "50 rechargeable SEU, shared by a weapon, a screen and one other device.", provenance: book}
  - {id: backpack, name: Power backpack, category: Ammunition and power, cost: 500, kg: 10,
     seu: 100, recharge_cost: 5, weapon_ports: 2, screen_ports: 1, other_ports: 3,
     about: "100 rechargeable SEU, shared by two weapons, a screen and three other devices.",
     provenance: book}
  - {id: parabattery-1, name: Type 1 parabattery, category: Ammunition and power, cost: 600, kg: 25,
     seu: 500, about: 500 SEU. Runs a standard robot., provenance: book}
  - {id: parabattery-2, name: Type 2 parabattery, category: Ammunition and power, cost: 1200, kg: 50,
     seu: 1000, about: "1,000 SEU. Runs a heavy-duty or anthropomorphic robot.", provenance: book}
  - {id: parabattery-3, name: Type 3 parabattery, category: Ammunition and power, cost: 2300, kg: 100,
     seu: 2000, about: "2,000 SEU, for large machines.", provenance: book}
  - {id: parabattery-4, name: Type 4 parabattery, category: Ammunition and power, cost: 4500, kg: 200,
     seu: 4000, about: "4,000 SEU, for the largest machines.", provenance: book}

ammunition:
  - {id: pistol-bulletclip, name: Pistol bulletclip, aliases: [pistol bullets], cost: 2, rounds: 20,
     category: Ammunition and power, about: 20 bullets for an automatic pistol.,
     provenance: book, unverified: [cost, kg]}
  - {id: rifle-bulletclip, name: Rifle bulletclip, aliases: [rifle bullets], cost: 5, rounds: 20,
     category: Ammunition and power, about: 20 bullets for an automatic rifle.,
     provenance: book, unverified: [cost, kg]}
  - {id: pistol-needleclip, name: Pistol needleclip, aliases: [pistol needles], cost: 10, rounds: 10,
     category: Ammunition and power, about: 10 shots for a needler pistol.,
     provenance: book, unverified: [cost, kg]}
  - {id: rifle-needleclip, name: Rifle needleclip, aliases: [rifle needles], cost: 20, rounds: 10,
     category: Ammunition and power, about: 10 shots for a needler rifle.,
     provenance: book, unverified: [cost, kg]}
  - {id: pistol-jetclip, name: Pistol jetclip, cost: 10, rounds: 10,
     category: Ammunition and power, about: 10 rockets for a gyrojet pistol.,
     provenance: book, unverified: [cost, kg]}
  - {id: rifle-jetclip, name: Rifle jetclip, cost: 20, rounds: 10,
     category: Ammunition and power, about: 10 rockets for a gyrojet rifle., provenance: unverified}
  - {id: machine-gun-belt, name: Machine gun belt, aliases: [ammo belt], cost: 50, kg: 4, rounds: 200,
     category: Ammunition and power, about: 200 bullets for a machine gun.,
     provenance: book, unverified: [cost, kg]}
  - {id: recoilless-shell, name: Recoilless shell, cost: 10, kg: 1, rounds: 1,
     category: Ammunition and power, about: One shot for a recoilless rifle., provenance: unverified}
  - {id: grenade-bullet, name: Grenade bullet, cost: 3, rounds: 1,
     category: Ammunition and power, about: Launches one grenade from a grenade rifle., provenance: book}
  - {id: grenade-shell, name: Grenade shell, aliases: [mortar shell], cost: 8, kg: 1, rounds: 1,
     category: Ammunition and power, about: Launches one grenade from a mortar.,
     provenance: unverified, default: [kg]}
  - {id: rocket, name: Rocket, aliases: [rockets], cost: 15, kg: 4, rounds: 1,
     category: Ammunition and power, about: One shot for a rocket launcher., provenance: unverified}
  - {id: arrows, name: Arrows, aliases: [arrow, quiver, quiver of arrows, quivers of arrows],
     cost: 2, kg: 1, rounds: 20,
     category: Ammunition and power, about: A quiver of 20 for a bow.,
     provenance: book, unverified: [cost], default: [kg]}
  - {id: powder-and-shot, name: Powder and shot, cost: 10, kg: 1, rounds: 20,
     category: Ammunition and power, about: 20 loads for a musket.,
     provenance: book, unverified: [cost], default: [kg]}
