computer_levels:
  - {id: level-1-computer, name: Level 1 computer, level: 1, least_points: 1, kg: 3,
     power: Type 1 parabattery, provenance: book}
  - {id: level-2-computer, name: Level 2 computer, level: 2, least_points: 11, kg: 8,
     power: Type 2 parabattery, provenance: book}
  - {id: level-3-computer, name: Level 3 computer, level: 3, least_points: 31, kg: 20,
     power: Type 3 parabattery, provenance: book}
  - {id: level-4-computer, name: Level 4 computer, level: 4, least_points: 81, kg: 100,
     power: Type 4 parabattery, provenance: book}
  - {id: level-5-computer, name: Level 5 computer, level: 5, least_points: 201, kg: 300,
     power: Type 1 generator, provenance: book}
  - {id: level-6-computer, name: Level 6 computer, level: 6, least_points: 501, kg: 800,
     power: Type 2 generator, provenance: book}

computer_programs:
  - {id: analysis, name: Analysis, points: 1, provenance: book, unverified: [about],
     about: Does sums and science.}
  - {id: bureaucracy, name: Bureaucracy, points: 2, provenance: book, unverified: [about],
     about: Keeps other programs and computers in step.}
  - {id: commerce, name: Commerce, points: 3, provenance: book, unverified: [about],
     about: Does the accounts.}
  - {id: communication, name: Communication, points: 3, provenance: book, unverified: [about],
     about: Runs radios and phones.}
  - {id: computer-security, name: Computer Security, points: 2, provenance: book, unverified: [about],
     about: Must be defeated or bypassed before the rest can be read or used.}
  - {id: industry, name: Industry, points: 3, provenance: book, unverified: [about],
     about: "Runs a farm, a mine or a factory."}
  - {id: information-storage, name: Information Storage, points: 2, provenance: book, unverified: [about],
     about: Holds records.}
  - {id: installation-security, name: Installation Security, points: 3, provenance: unverified,
     about: Runs a site's alarms and locks.}
  - {id: language, name: Language, points: 3, provenance: unverified,
     about: Translates speech and breaks codes.}
  - {id: law-enforcement, name: Law Enforcement, points: 3, provenance: unverified,
     about: Helps the police.}
  - {id: life-support, name: Life Support, points: 4, provenance: unverified,
     about: "Keeps up the air, heat and light."}
  - {id: maintenance, name: Maintenance, points: 2, provenance: unverified,
     about: Schedules upkeep and repairs.}
  - {id: robot-management, name: Robot Management, points: 2, provenance: book, unverified: [about],
     about: Gives robots their orders.}
  - {id: transportation, name: Transportation, points: 3, provenance: unverified,
     about: Runs traffic and lifts.}
