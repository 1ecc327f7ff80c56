# Bodies, levels, programs and speeds are the book's. The weapons are ours.
robot_models:
  - {id: combat, name: Combat robot, levels: [2, 4], body: standard, speed: 120, programs: [attack-defense],
     about: A fast infantry machine., provenance: book, default: [arms, better_arms],
     arms: {automatic-rifle: 1, rifle-bulletclip: 5}, better_from: 3, better_arms: {laser-rifle: 1, backpack: 1}}
  - {id: cybot, name: Cybot, levels: [4, 6], body: anthropomorphic, any_body: true, speed: 30,
     provenance: book,
     about: "Part machine and part living tissue. It can have any body; this one is shaped like a person."}
  - {id: heavy-duty, name: Heavy-duty robot, levels: [1, 4], body: heavy-duty, speed: 30, provenance: book,
     about: "Half a tonne of digging, lifting or harvesting gear."}
  - {id: maintenance, name: Maintenance robot, levels: [1, 4], body: standard, speed: 60, provenance: book,
     about: "Cleans, oils and inspects, and goes unnoticed everywhere."}
  - {id: brain, name: Robot brain, levels: [6, 6], body: heavy-duty, speed: 30, programs: [computer-link],
     about: Runs a whole site and the other robots in it., provenance: book}
  - {id: security, name: Security robot, levels: [2, 6], body: standard, speed: 90, programs: [restrain],
     about: Patrols and takes intruders alive., provenance: book, default: [arms, better_arms],
     arms: {electrostunner: 1, beltpack: 1},
     better_from: 4, better_arms: {electrostunner: 1, sonic-stunner: 1, backpack: 1}}
  - {id: service, name: Service robot, levels: [3, 6], body: anthropomorphic, speed: 30, provenance: book,
     about: "A clerk, waiter or guide, built to look like those it serves."}
  - {id: warbot, name: Warbot, levels: [5, 6], body: heavy-duty, speed: 120, provenance: book, default: [arms],
     programs: [attack-defense, search-and-destroy], about: A tank that makes its own plans.,
     arms: {heavy-laser: 1, backpack: 2, machine-gun: 1, machine-gun-belt: 2}}

robot_levels:
  - {id: level-1-robot, name: Level 1 robot, level: 1, cost: 200, provenance: book, unverified: [cost],
     about: "It does one job, and cannot communicate."}
  - {id: level-2-robot, name: Level 2 robot, level: 2, cost: 500, provenance: book, unverified: [cost],
     about: "It does a few simple jobs, and takes orders by radio."}
  - {id: level-3-robot, name: Level 3 robot, level: 3, cost: 1000, provenance: book, unverified: [cost],
     about: "It talks, and obeys spoken orders."}
  - {id: level-4-robot, name: Level 4 robot, level: 4, cost: 2000, provenance: book,
     about: It decides for itself how to do what it is told.}
  - {id: level-5-robot, name: Level 5 robot, level: 5, cost: 4000, provenance: book, unverified: [cost],
     about: "It acts on its own, and can command other robots."}
  - {id: level-6-robot, name: Level 6 robot, level: 6, cost: 8000, provenance: book, unverified: [cost],
     about: It can change its own programs and aims.}

robot_bodies:
  - {id: standard, name: Standard body, cost: 2000, stamina: 100, kg: 100, battery: 1, damage: 2d10,
     limbs_cost: 800, about: About as large as a person., provenance: book, unverified: [limbs_cost]}
  - {id: heavy-duty, name: Heavy-duty body, cost: 5000, stamina: 500, kg: 500, size: large, battery: 2,
     damage: 6d10, limbs_cost: 1200, about: As large as a ground car.,
     provenance: book, unverified: [cost, limbs_cost]}
  - {id: anthropomorphic, name: Anthropomorphic body, cost: 3000, stamina: 100, kg: 100, battery: 2,
     damage: 2d10, limbs_cost: 1000, about: Shaped like one of the four races.,
     provenance: book, unverified: [cost, limbs_cost]}

robot_movements:
  - {id: hover, name: Hover movement, cost: 2000, vehicle: hover-car, provenance: book, unverified: [cost],
     about: It moves as a hover car does.}
  - {id: rotor, name: Rotor movement, cost: 5000, vehicle: jetcopter, provenance: book, unverified: [cost],
     about: It moves as a jetcopter does.}
  - {id: rocket, name: Rocket movement, cost: 10000, vehicle: aircar, provenance: book, unverified: [cost],
     about: It moves as an aircar does.}

robot_programs:
  - {id: security-lock, name: Security Lock, cost: 500, provenance: unverified,
     about: Nobody can list or alter its orders until this is removed.}
  - {id: restrain, name: Restrain, lowest_level: 2, cost: 500, fights: true, provenance: unverified,
     about: "It takes prisoners, with holds, stunners and gas."}
  - {id: self-defense, name: Self Defense, lowest_level: 2, cost: 500, fights: true, provenance: unverified,
     about: It hits back when it is attacked.}
  - {id: attack-defense, name: Attack/Defense, lowest_level: 2, cost: 1000, fights: true,
     provenance: book, unverified: [lowest_level, about], about: "It uses any weapon, and may kill."}
  - {id: search-and-destroy, name: Search and Destroy, lowest_level: 4, cost: 3000, needs: attack-defense,
     provenance: unverified, about: It hunts down whom it is sent after.}
  - {id: computer-link, name: Computer Link, lowest_level: 4, cost: 4000, provenance: unverified,
     about: It reaches a computer and its records by radio.}
