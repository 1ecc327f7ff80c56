# An aircraft's turn speed is the fastest that it hugs the ground, which the book gives only for the aircar.
vehicles:
  - {id: ground-cycle, name: Ground cycle, aliases: [motorcycle, motorbike], cost: 2000, rent: [25, 25],
     about: "Two wheels, and quick off the mark.",
     top_kph: 120, cruise_kph: 60, seats: 2, cargo_kg: 20, cargo_m3: 0.5, battery: parabattery-1, going: ground,
     top_speed: 200, acceleration: 100, deceleration: 40, turn_speed: 100,
     skids: true, enclosed: false, frailty: 2,
     provenance: book, default: [going, enclosed]}
  - {id: ground-car, name: Ground car, aliases: [car], cost: 5000, rent: [50, 50],
     about: "The family car of any paved world.",
     top_kph: 100, cruise_kph: 60, seats: 6, cargo_kg: 150, cargo_m3: 1, battery: parabattery-2, going: ground,
     top_speed: 175, acceleration: 60, deceleration: 40, turn_speed: 80,
     skids: true,
     provenance: book, default: [going]}
  - {id: ground-transport, name: Ground transport, aliases: [truck, lorry], cost: 15000, rent: [75, 100],
     about: "Ten tonnes of freight, at its own pace.",
     top_kph: 75, cruise_kph: 60, seats: 3, cargo_kg: 10000, cargo_m3: 30, battery: parabattery-3, going: ground,
     top_speed: 125, acceleration: 40, deceleration: 30, turn_speed: 50,
     provenance: book, default: [going]}
  - {id: hovercycle, name: Hovercycle, aliases: [hover cycle, hoverbike], cost: 2000, rent: [25, 25],
     about: "A saddle on a cushion of air.",
     top_kph: 100, cruise_kph: 80, seats: 2, cargo_kg: 20, cargo_m3: 0.5, battery: parabattery-1, going: hover,
     top_speed: 175, acceleration: 100, deceleration: 40, turn_speed: 90,
     pivots: true, enclosed: false, frailty: 2,
     provenance: book, default: [going, enclosed]}
  - {id: hover-car, name: Hover car, aliases: [skimmer, hovercar], cost: 8000, rent: [50, 75],
     about: "The skimmer: fast over road, field and water, and wide in a bend.",
     top_kph: 150, cruise_kph: 60, seats: 6, cargo_kg: 100, cargo_m3: 1, battery: parabattery-2, going: hover,
     top_speed: 250, acceleration: 80, deceleration: 40, turn_speed: 70,
     pivots: true,
     provenance: book, default: [going]}
  - {id: hover-transport, name: Hover transport, aliases: [hover truck], cost: 20000, rent: [75, 150],
     about: "Fast freight that needs a long way to turn.",
     top_kph: 150, cruise_kph: 90, seats: 4, cargo_kg: 10000, cargo_m3: 35, battery: parabattery-3, going: hover,
     top_speed: 250, acceleration: 60, deceleration: 30, turn_speed: 40,
     pivots: true,
     provenance: book, default: [going]}
  - {id: explorer, name: Explorer, aliases: [ATV], cost: 20000, rent: [75, 200],
     about: "Airtight and amphibious, for country that has no roads.",
     top_kph: 90, cruise_kph: 50, seats: 6, cargo_kg: 2000, cargo_m3: 6, battery: parabattery-3, going: explorer,
     top_speed: 150, acceleration: 60, deceleration: 40, turn_speed: 100,
     pivots: true, skids: true, frailty: -2,
     provenance: book, default: [going]}
  - {id: glijet, name: Glijet, aliases: [jetpack, glider], cost: 3000, rent: [75, 50],
     about: "A rocket pack with folding wings.",
     top_kph: 100, cruise_kph: 30, seats: 1, cargo_kg: 15, cargo_m3: 0.1, going: flying,
     top_speed: 175, acceleration: 100, deceleration: 100, turn_speed: 175,
     flies: true, enclosed: false, range_km: 100, refuel: 50,
     provenance: book, default: [acceleration, deceleration, turn_speed, range_km, refuel, enclosed, going]}
  - {id: jetcopter, name: Jetcopter, aliases: [helicopter], cost: 40000, rent: [100, 80],
     about: "It hovers, and lands almost anywhere.",
     top_kph: 350, cruise_kph: 50, seats: 4, cargo_kg: 500, cargo_m3: 5, battery: parabattery-4, going: flying,
     top_speed: 600, acceleration: 100, deceleration: 100, turn_speed: 175,
     flies: true,
     provenance: book, default: [turn_speed, going]}
  - {id: aircar, name: Aircar, aliases: [air car], cost: 50000, rent: [100, 100],
     about: "It lifts straight up, and crosses a continent in a morning.",
     top_kph: 900, cruise_kph: 400, seats: 4, cargo_kg: 1000, cargo_m3: 2, battery: parabattery-4, going: flying,
     top_speed: 1500, acceleration: 100, deceleration: 100, turn_speed: 175,
     flies: true,
     provenance: book, default: [going]}

goings:
  - {id: ground, name: Ground car speeds, provenance: book,
     clear: 0.8, broken: 0.6, rugged: 0.2, bog: 0.4, water: 0.4, highway: 1.2, hazard: 0}
  - {id: hover, name: Hovercraft speeds, provenance: book,
     clear: 1.2, broken: 0.6, rugged: 0, bog: 0.8, water: 0.9, highway: 1.4, hazard: 0.8}
  - {id: explorer, name: Explorer speeds, provenance: book,
     clear: 1, broken: 0.8, rugged: 0.4, bog: 0.6, water: 0.2, highway: 1.2, hazard: 0}
  - {id: tracked, name: Track-mobile speeds, about: None of the ten vehicles has tracks., provenance: book,
     clear: 1, broken: 0.9, rugged: 0.4, bog: 0.2, water: 0, highway: 1, hazard: 0}
  - {id: flying, name: Flying speeds, about: Within 100 m of the ground., provenance: book,
     clear: 1, broken: 0.9, rugged: 0.5, bog: 1, water: 1, highway: 1, hazard: 0.4}

mishaps:
  # d100 + speed
  - {id: slowed, name: Speed -20, table: control, least: 0, slows: 20, provenance: unverified}
  - {id: slowed-hard, name: Speed -50, table: control, least: 80, slows: 50, provenance: unverified}
  - {id: skid, name: Skid, table: control, least: 140, slides: 30, slows: 60,
     provenance: unverified, default: [slides, slows]}
  - {id: spin, name: Spin, table: control, least: 200, spins: true, provenance: unverified, default: [spins]}
  - {id: roll, name: Roll, table: control, least: 260, rolls: true, provenance: unverified, default: [rolls]}
  - {id: roll-and-burn, name: Roll and burn, table: control, least: 350, rolls: true, burns: true,
     provenance: unverified}
  # 2d10 + the attack's dice of damage
  - {id: ground-no-effect, name: No effect, table: ground, least: 0, provenance: book}
  - {id: ground-turn-speed, name: Turn speed -15, table: ground, least: 20, turn_speed: 15,
     provenance: book, unverified: [least]}
  - {id: ground-acceleration, name: Acceleration -20, table: ground, least: 21, acceleration: 20,
     provenance: book, unverified: [least]}
  - {id: ground-top-speed, name: Top speed -30, table: ground, least: 22, top_speed: 30,
     provenance: book, unverified: [least]}
  - {id: ground-jam-straight, name: Steering jammed straight, table: ground, least: 23, jams: straight,
     provenance: book, unverified: [least]}
  - {id: ground-jam-left, name: Steering jammed left, table: ground, least: 25, jams: left,
     provenance: book, unverified: [least]}
  - {id: ground-jam-right, name: Steering jammed right, table: ground, least: 26, jams: right,
     provenance: book, unverified: [least]}
  - {id: ground-fading, name: Speed -20 each turn, table: ground, least: 27, fades: 20,
     provenance: book, unverified: [least]}
  - {id: ground-spin, name: Spin, table: ground, least: 28, spins: true,
     provenance: book, unverified: [least]}
  - {id: ground-burning, name: Burning, table: ground, least: 30, burns: true,
     provenance: book, unverified: [least]}
  - {id: ground-roll-and-burn, name: Roll and burn, table: ground, least: 34, rolls: true, burns: true,
     provenance: book, unverified: [least]}
  - {id: air-no-effect, name: No effect, table: air, least: 0, provenance: unverified}
  - {id: air-acceleration, name: Acceleration -30, table: air, least: 20, acceleration: 30,
     provenance: unverified, default: [least]}
  # Two of its six steps in a turn are a third of its turn speed.
  - {id: air-turns, name: Turns -2, table: air, least: 22, turn_speed: 60,
     provenance: unverified, default: [least, turn_speed]}
  - {id: air-forced-landing, name: Forced landing, table: air, least: 25, lands_within: 10,
     provenance: unverified, default: [least, lands_within]}
  - {id: air-loss-of-control, name: Loss of control, table: air, least: 29, drops: true,
     provenance: book, default: [least]}
  - {id: air-burning, name: Burning, table: air, least: 34, burns: true, falls_in: 2,
     provenance: book, default: [least]}
