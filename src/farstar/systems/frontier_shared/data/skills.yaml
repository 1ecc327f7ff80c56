areas:
  - {id: military, name: Military, aliases: [mil], provenance: book,
     xp: [3, 6, 9, 12, 15, 18], xp_outside: [6, 12, 18, 24, 30, 36],
     about: "Soldier, guard or bounty hunter: weapons and explosives, the cheapest skills to raise."}
  - {id: technological, name: Technological, aliases: [tech, technology], provenance: book,
     xp: [4, 8, 12, 16, 20, 24], xp_outside: [8, 16, 24, 32, 40, 48],
     about: "Engineer, driver or hacker: computers, robots, vehicles and locks."}
  - {id: biosocial, name: Biosocial, aliases: [bio], provenance: book,
     xp: [5, 10, 15, 20, 25, 30], xp_outside: [10, 20, 30, 40, 50, 60],
     about: "Doctor, scout or diplomat: bodies, minds and wild places."}

skills:
  - {id: beam, name: Beam Weapons, aliases: [beams, laser, lasers], area: military, attack: RW,
     about: "Lasers, stunners and sonic guns: costly to run, and able to take a foe alive.", provenance: book}
  - {id: demolitions, name: Demolitions, aliases: [demo, demolition, explosives], area: military,
     about: "Set charges, and defuse other people's.", provenance: book}
  - {id: gyrojet, name: Gyrojet Weapons, aliases: [gyro, gyrojets], area: military, attack: RW,
     about: "Rocket guns and launchers: cheap and hard-hitting, but poor up close.", provenance: book}
  - {id: martial-arts, name: Martial Arts, aliases: [martial, unarmed], area: military, attack: MW,
     about: "Fight bare-handed, with +10 to hit and +1 damage a level.", provenance: book}
  - {id: melee, name: Melee Weapons, area: military, attack: MW,
     about: "Anything swung or thrust, from a club to a sonic sword.", provenance: book}
  - {id: projectile, name: Projectile Weapons, aliases: [projectiles, guns], area: military, attack: RW,
     about: "Bullets, needles and arrows: cheap ammunition, and bursts that rake a group.", provenance: book}
  - {id: thrown, name: Thrown Weapons, aliases: [throwing, grenades], area: military, attack: RW,
     about: "Land grenades, knives, axes and spears where you want them.", provenance: book}
  - {id: computer, name: Computer, aliases: [computers, hacking], area: technological, toolkit: robcomkit,
     about: "Run, program and repair computers, and break into them.", provenance: book}
  - {id: robotics, name: Robotics, aliases: [robot, robots], area: technological, toolkit: robcomkit,
     about: "Mend robots, shut them down or turn them to your side.", provenance: book}
  - {id: technician, name: Technician, aliases: [tech, mechanic], area: technological, toolkit: techkit,
     about: "Drive and fix machines, open locks and silence alarms.", provenance: book}
  - {id: environmental, name: Environmental, aliases: [enviro, environment], area: biosocial,
     toolkit: envirokit, about: "Scout, track, hide and keep the party alive in the wild.", provenance: book}
  - {id: medical, name: Medical, aliases: [medic, medicine], area: biosocial, toolkit: medkit,
     about: "Heal wounds and pull friends back from death. Every party wants one.", provenance: book}
  - {id: psycho-social, name: Psycho-Social, aliases: [psych, psychology], area: biosocial,
     about: "Read moods, win arguments and talk to aliens.", provenance: book}

situations:
  - id: hospital
    name: In a hospital
    aliases: [sick bay]
    about: The patient is in a hospital or a ship's sick bay.
    modifier: 20
    subskills: [administer-drugs, diagnosis, first-aid, minor-surgery, major-surgery, control-infection,
                cure-disease, neutralize-toxins, activate-freeze-field]
    provenance: book

  - id: alien
    name: Alien or unfamiliar
    aliases: [animal, unfamiliar]
    about: An alien machine, unknown country, or a patient who is an animal or of a strange race.
    modifier: -20
    subskills: [operate-computer, defeat-security, bypass-security, display-information, manipulate-programs,
                interface-computers, repair-computer,
                identify-robot, add-equipment, repair-robot, activate-robot, remove-security-lock,
                list-functions, alter-function, alter-mission,
                analyze-samples, analyze-ecosystem, find-direction, survival, tracking,
                administer-drugs, diagnosis, first-aid, minor-surgery, major-surgery, control-infection,
                cure-disease, neutralize-toxins, activate-freeze-field]
    provenance: book

  - {id: mapped-route, name: On a mapped route, aliases: [map, mapped, marked route], modifier: 30,
     subskills: [find-direction], about: The way is on a map or has been marked., provenance: book}
  - {id: translator, name: Through a translator, modifier: -10,
     subskills: [persuasion], about: Someone or something has to translate your words., provenance: book}
  - {id: known-program, name: A program you know, modifier: 20,
     subskills: [display-information], about: You have learned to write this program., provenance: book}
