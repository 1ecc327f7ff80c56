# The book times only some jobs. The rest of the times, and the waits before another try, are ours.
jobs:
  - {id: detect-alarm, name: Detect alarms, time: "1", unit: minutes, provenance: default}
  - {id: deactivate-alarm, name: Deactivate an alarm, time: 1d10, unit: minutes, provenance: default}
  - {id: open-locks, name: Open a lock, time: 1d10, unit: minutes, provenance: default}
  - {id: operate-machinery, name: Operate machinery, once: true, provenance: book, default: [time]}

  - {id: operate-computer, name: Operate a computer, once: true, provenance: book, default: [time]}
  - {id: defeat-security, name: Defeat security, time: 1d10, unit: hours, once: true, provenance: book}
  - {id: bypass-security, name: Bypass security, time: 1d10, unit: minutes, once: true, provenance: book}
  - {id: display-information, name: Display information, once: true, provenance: book, default: [time]}
  - {id: manipulate-programs, name: Manipulate programs, time: 1d10, unit: minutes, once: true,
     provenance: book, default: [time]}
  - {id: interface-computers, name: Interface computers, time: 1d10, unit: minutes, once: true,
     provenance: book, default: [time]}
  - {id: repair-computer, name: Repair a computer, once: true, provenance: book}

  - {id: identify-robot, name: Identify a robot, provenance: default}
  - {id: activate-robot, name: Switch a robot on or off, provenance: default}
  - {id: remove-security-lock, name: Remove a security lock, provenance: default}
  - {id: list-functions, name: List functions, provenance: default}
  - {id: alter-function, name: Alter a function, time: 1d10, unit: minutes, provenance: book}
  - {id: alter-mission, name: Alter a mission, time: 1d10, unit: minutes, by_level: true, provenance: book}

  - {id: set-charge, name: Set a charge, time: "7", by_skill: true, provenance: book}
  - {id: defuse-charge, name: Defuse a charge, time: "7", by_skill: true, provenance: default}

  - {id: empathy, name: Read a mood, retry_hours: 1, provenance: book, default: [time, retry_hours]}
  - {id: persuasion, name: Persuade, time: "1", unit: minutes, retry_hours: 20,
     provenance: book, default: [time, retry_hours]}
  - {id: communication, name: Get a message across, time: "1", unit: minutes, provenance: default}
  - {id: hypnosis, name: Hypnotize, time: 1d10, unit: minutes, provenance: book}
  - {id: psycho-pathology, name: Understand a mind, time: "1", unit: hours, provenance: default}

  - {id: tracking, name: Follow tracks, time: "10", unit: minutes, provenance: default}
  - {id: analyze-samples, name: Analyze a sample, time: 1d10, unit: minutes, provenance: default}
  - {id: stealth, name: Sneak past, retry_hours: 1, provenance: default}
  - {id: concealment, name: Hide, retry_hours: 1, provenance: default}

structures:
  - {id: light, name: Heavy door or interior wall, aliases: [door, wall, structure points], points: 25+1d10,
     about: Also a sign post., provenance: book}
  - {id: fortified, name: Fortified door or exterior wall, points: 50+2d10,
     about: Also a light vehicle., provenance: book}
  - {id: safe, name: Safe or fortified wall, points: 100+1d100,
     about: Also a heavy vehicle., provenance: unverified}
  - {id: vault, name: Vault or armoured wall, points: 200+2d100,
     about: Also an armoured vehicle., provenance: unverified}

# A weapon that is not listed does nothing to a structure.
structure_damage:
  - {id: bullets, name: Bullets, weapons: [automatic-pistol, automatic-rifle, machine-gun], points: 5,
     provenance: book}
  - {id: gyrojets, name: Gyrojet rockets, weapons: [gyrojet-pistol, gyrojet-rifle], points: 10, provenance: book}
  - {id: lasers, name: Laser beams, weapons: [laser-pistol, laser-rifle, heavy-laser], points: 5, per_seu: true,
     provenance: book}
  - {id: needles, name: Needles, weapons: [needler-pistol, needler-rifle], points: 0, provenance: book}
  - {id: fragments, name: Grenade fragments, weapons: [fragmentation-grenade], points: 15, placed: 30,
     provenance: book}
  - {id: recoilless-shells, name: Recoilless shells, weapons: [recoilless-rifle], points: 50, provenance: default}
  - {id: heavy-rockets, name: Heavy rockets, weapons: [rocket-launcher], points: 75, provenance: default}
