weapons:
  # Beam weapons
  - {id: electrostunner, name: Electrostunner, aliases: [zapgun], category: Ranged weapons, cost: 500, kg: 1,
     about: A short bolt of lightning that wounds or stuns as you choose.,
     skill: beam, attack: electric, damage: 4d10, ranges: [5, 15, null, null, null],
     stun: option, effect_turns: 1d100, avoid_with: STA, anti_shock: stun,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 2, provenance: book}

  - {id: laser-pistol, name: Laser pistol, category: Ranged weapons, cost: 600, kg: 1,
     about: The classic sidearm. Dial it up to hit harder and empty the clip sooner.,
     skill: beam, attack: laser, damage: 1d10, dial: [1, 10], rate: 2, ranges: [5, 20, 50, 100, 200],
     ammo: [powerclip, beltpack, backpack], capacity: 20, provenance: book}

  - {id: laser-rifle, name: Laser rifle, category: Ranged weapons, cost: 800, kg: 3, long: true,
     about: "Twice the pistol's reach, and able to spend a whole clip on one shot.",
     skill: beam, attack: laser, damage: 1d10, dial: [1, 20], rate: 2, ranges: [10, 40, 100, 200, 400],
     ammo: [powerclip, beltpack, backpack], capacity: 20, provenance: book, unverified: [rate, ranges, kg]}

  - {id: heavy-laser, name: Heavy laser, category: Ranged weapons, cost: 6000, kg: 20, heavy: true,
     long: true, about: A battlefield laser that reaches two kilometres. Needs a power pack.,
     skill: beam, attack: laser, damage: 1d10, dial: [5, 20], ranges: [null, 100, 500, 1000, 2000],
     ammo: [backpack, beltpack], provenance: book}

  - {id: sonic-stunner, name: Sonic stunner, category: Ranged weapons, cost: 500, kg: 1,
     about: Drops a target without a scratch.,
     skill: beam, attack: sonic, ranges: [3, 10, 20, 30, 50],
     stun: always, effect_turns: 1d100, avoid_with: STA, anti_shock: stun,
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 2, provenance: book,
     unverified: [ammo, capacity, seu, rate, attack, anti_shock, ranges, cost, kg]}

  - {id: sonic-disruptor, name: Sonic disruptor, aliases: [disruptor], category: Ranged weapons, cost: 700,
     kg: 4, long: true, about: A rifle of sound that is brutal up close and fades fast.,
     skill: beam, attack: sonic, damage_by_band: [6d10, 4d10, 2d10, 1d10], ranges: [2, 10, 20, 40, null],
     ammo: [powerclip, beltpack, backpack], capacity: 20, seu: 4,
     provenance: book, unverified: [rate, attack, ranges, cost, kg]}

  - {id: sonic-devastator, name: Sonic devastator, aliases: [devastator], category: Ranged weapons,
     cost: 5000, kg: 15, heavy: true, long: true, about: The disruptor's big brother. Needs a power pack.,
     skill: beam, attack: sonic, damage_by_band: [15d10, 10d10, 5d10, 3d10], ranges: [5, 25, 50, 100, null],
     ammo: [backpack, beltpack], seu: 10, provenance: unverified, default: [damage_by_band]}

  # Projectile weapons
  - {id: automatic-pistol, name: Automatic pistol, aliases: [auto pistol], category: Ranged weapons,
     cost: 200, kg: 2, about: "Cheap to buy and feed, with a burst that makes up for poor aim.",
     skill: projectile, attack: inertia, damage: 1d10, rate: 3, burst_damage: 5d10, burst_rounds: 10,
     ranges: [5, 15, 30, 60, 150], ammo: [pistol-bulletclip], capacity: 20, provenance: book}

  - {id: automatic-rifle, name: Automatic rifle, aliases: [auto rifle], category: Ranged weapons,
     cost: 300, kg: 4, long: true, about: "The trooper's gun: long reach and bursts, for little money.",
     skill: projectile, attack: inertia, damage: 1d10, rate: 3, burst_damage: 5d10, burst_rounds: 10,
     ranges: [10, 40, 100, 150, 300], ammo: [rifle-bulletclip], capacity: 20,
     provenance: book, unverified: [cost, kg]}

  - {id: needler-pistol, name: Needler pistol, aliases: [needler], category: Ranged weapons, cost: 200, kg: 1,
     about: Fires barbed or sleep-tipped needles. Useless against a skeinsuit.,
     skill: projectile, attack: needle, damage: 2d10, rate: 3, ranges: [5, 10, 20, 40, 100],
     stun: option, stun_damage: 1d10, effect_turns: 1d100, avoid_with: STA,
     ammo: [pistol-needleclip], capacity: 10, provenance: book, unverified: [rate, ranges, kg]}

  - {id: needler-rifle, name: Needler rifle, category: Ranged weapons, cost: 400, kg: 3, long: true,
     about: "A hunter's needler, for bringing game back alive.",
     skill: projectile, attack: needle, damage: 3d10, rate: 3, ranges: [10, 20, 40, 75, 150],
     stun: option, stun_damage: 1d10, effect_turns: 1d100, avoid_with: STA,
     ammo: [rifle-needleclip], capacity: 10, provenance: book,
     unverified: [damage, stun, stun_damage, rate, attack, ranges, cost, kg]}

  - {id: machine-gun, name: Machine gun, aliases: [MG], category: Ranged weapons, cost: 2000, kg: 20,
     long: true, about: Belt-fed and too bulky to run with. Fires only bursts.,
     skill: projectile, attack: inertia, rate: 0, burst_damage: 10d10, burst_rounds: 20,
     ranges: [null, 70, 200, 500, 1000], ammo: [machine-gun-belt], capacity: 200,
     provenance: book, unverified: [burst_damage, rate, attack, cost, kg], default: [burst_rounds]}

  - {id: recoilless-rifle, name: Recoilless rifle, category: Ranged weapons, cost: 4000, kg: 20, heavy: true,
     long: true, about: A portable cannon for distant vehicles.,
     skill: projectile, attack: inertia, damage: 12d10, reload_turns: 1,
     ranges: [null, 150, 1000, 2000, 3000], ammo: [recoilless-shell], capacity: 1,
     provenance: book, unverified: [damage, ranges, cost, kg]}

  - {id: bow, name: Bow, category: Ranged weapons, cost: 50, kg: 1,
     about: "Slow and weak, but quiet, and a scout can make one.",
     skill: projectile, attack: inertia, damage: 1d10, reload_turns: 1, ranges: [5, 25, 75, 125, 175],
     ammo: [arrows], capacity: 1, provenance: book, unverified: [ranges, cost, kg]}

  - {id: musket, name: Musket, category: Ranged weapons, cost: 100, kg: 4, long: true,
     about: A black-powder gun from a backward world.,
     skill: projectile, attack: inertia, damage: 1d10, reload_turns: 2, ranges: [5, 15, 30, 60, 100],
     ammo: [powder-and-shot], capacity: 1, provenance: unverified, default: [rate, reload_turns, ranges]}

  # Gyrojet weapons
  - {id: gyrojet-pistol, name: Gyrojet pistol, aliases: [gyro pistol], category: Ranged weapons, cost: 200,
     kg: 1, about: Fires tiny rockets that hit hard but need room to gather speed.,
     skill: gyrojet, attack: inertia, damage: 2d10, rate: 3, ranges: [null, 5, 50, 100, 150],
     ammo: [pistol-jetclip], capacity: 10, provenance: book, unverified: [rate, ranges, kg]}

  - {id: gyrojet-rifle, name: Gyrojet rifle, aliases: [gyro rifle], category: Ranged weapons, cost: 300,
     kg: 4, long: true, about: A great deal of damage for the price.,
     skill: gyrojet, attack: inertia, damage: 3d10, rate: 3, ranges: [null, 5, 75, 150, 300],
     ammo: [rifle-jetclip], capacity: 10,
     provenance: book, unverified: [damage, capacity, rate, ranges, cost, kg]}

  # The sources disagree on its ranges, and one looks copied from the gyrojet rifle's row.
  - {id: grenade-rifle, name: Grenade rifle, aliases: [grenade launcher], category: Ranged weapons,
     cost: 700, kg: 4, long: true, about: Sends a grenade much farther than an arm can.,
     skill: gyrojet, attack: null, fires_grenades: true, reload_turns: 1, ranges: [null, 25, 50, 100, 200],
     ammo: [grenade-bullet], capacity: 1, provenance: book, unverified: [cost, kg], default: [ranges]}

  - {id: grenade-mortar, name: Grenade mortar, aliases: [mortar], category: Ranged weapons, cost: 2000,
     kg: 15, heavy: true, long: true, about: Lobs grenades onto distant ground.,
     skill: gyrojet, attack: null, fires_grenades: true, reload_turns: 1,
     ranges: [null, null, 200, 500, 2000], ammo: [grenade-shell], capacity: 1, provenance: unverified}

  - {id: rocket-launcher, name: Rocket launcher, aliases: [bazooka], category: Ranged weapons, cost: 5000,
     kg: 15, heavy: true, long: true, about: Wrecks a vehicle or a warbot. Do not stand behind it.,
     skill: gyrojet, attack: inertia, damage: 15d10, backblast: 5d10, reload_turns: 1,
     ranges: [null, 70, 200, 500, 1000], ammo: [rocket], capacity: 1,
     provenance: book, unverified: [damage, capacity, rate, reload_turns, attack, ranges, cost, kg]}
