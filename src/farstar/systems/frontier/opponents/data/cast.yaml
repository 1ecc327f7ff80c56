# What each strength, from 1 to 6, adds to the race's typical scores, and the defences that fighters wear.
ranks:
  - {title: green, bonus: -5}
  - {title: regular, bonus: 0}
  - {title: seasoned, bonus: 5, gear: {military-skeinsuit: 1}}
  - {title: veteran, bonus: 10, gear: {military-skeinsuit: 1}}
  - {title: elite, bonus: 20, gear: {military-skeinsuit: 1, albedo-screen: 1, beltpack: 1}}
  - {title: legendary, bonus: 30, gear: {military-skeinsuit: 1, albedo-screen: 1, beltpack: 1}}

# `arms` lists the choice of weapon at strengths 1-2, 3-4 and 5-6. The `best` abilities get 10 more.
roles:
  - {id: guard, name: Guard, aliases: [police], provenance: default, best: [INT], number: 1d3+1,
     about: "Holds a post, and calls for help before anything else.",
     arms: [[automatic-pistol, laser-pistol], [automatic-rifle, laser-pistol], [laser-rifle]],
     gear: {nightstick: 1, chronocom: 1}}
  - {id: thug, name: Thug, provenance: default, best: [STR], number: 1d5+1,
     about: "Hired muscle, brave while the odds are good.",
     arms: [[automatic-pistol], [automatic-pistol, gyrojet-pistol], [automatic-rifle]],
     skills: [melee], gear: {chain: 1}}
  - {id: pirate, name: Pirate, aliases: [raider], provenance: default, number: 1d5+1,
     about: Wants the cargo whole and the fight short.,
     arms: [[automatic-pistol, gyrojet-pistol], [gyrojet-pistol, laser-pistol], [gyrojet-rifle, laser-rifle]],
     skills: [melee], gear: {sword: 1}}
  - {id: soldier, name: Soldier, aliases: [mercenary], provenance: default, number: 1d5+3,
     about: "Takes cover, follows orders and does not fight alone.",
     arms: [[automatic-rifle], [automatic-rifle, laser-rifle], [gyrojet-rifle, laser-rifle]],
     skills: [thrown], gear: {knife: 1, fragmentation-grenade: 1}}
  - {id: leader, name: Leader, aliases: [boss, officer], provenance: default, best: [PER, LDR],
     about: "Keeps the others in the fight, and has a way out ready.",
     arms: [[laser-pistol], [laser-pistol, gyrojet-pistol], [laser-pistol]],
     skills: [melee, psycho-social], gear: {sword: 1, chronocom: 1, stimdose: 1}}
  - {id: scout, name: Scout, aliases: [hunter], provenance: default, best: [INT], number: 1d2,
     about: "Knows the ground, and shoots from a long way off.",
     arms: [[needler-rifle], [gyrojet-rifle], [laser-rifle]],
     skills: [environmental], gear: {knife: 1, magnigoggles: 1}}
  - {id: scientist, name: Scientist, provenance: default, best: [INT, LOG], fighter: false,
     about: Cares more for the work than for anyone's safety.,
     arms: [[needler-pistol], [electrostunner], [laser-pistol]],
     skills: [computer, environmental], gear: {chronocom: 1}}
  - {id: technician, name: Technician, aliases: [engineer], provenance: default, best: [LOG], fighter: false,
     about: "Knows every door, alarm and robot in the place.",
     arms: [[automatic-pistol], [automatic-pistol], [laser-pistol]],
     skills: [technician, robotics], gear: {techkit: 1}}
  - {id: medic, name: Medic, aliases: [doctor], provenance: default, best: [LOG], fighter: false,
     about: "Goes to the wounded first, and shoots only when cornered.",
     arms: [[needler-pistol], [needler-pistol], [electrostunner]],
     skills: [medical], gear: {medkit: 1}}
  - {id: civilian, name: Civilian, provenance: default, fighter: false, number: 1d10,
     about: Would much rather be somewhere else.,
     arms: [[club, knife], [automatic-pistol], [automatic-pistol]], gear: {chronocom: 1}}
