subskills:
  # Demolitions
  - {id: set-charge, name: Set Charge, skill: demolitions, base: 30, provenance: book,
     about: "Place a charge so that it fires. Takes 7 turns, less your level."}
  - {id: defuse-charge, name: Defuse Charge, aliases: [defuse], skill: demolitions, base: 50,
     against: setter, about: Make a charge safe. An expert's work is harder to undo., provenance: book}

  # Martial Arts
  - {id: tumbling, name: Tumbling, skill: martial-arts, rolled: false, provenance: book,
     about: Falls do 1 point less for each level.}
  - {id: defensive-throw, name: Defensive Throw, skill: martial-arts, rolled: false, provenance: book,
     about: "When you break a hold, the holder is floored and takes your Punching Score."}
  - {id: nerve-combat, name: Nerve Combat, skill: martial-arts, rolled: false, provenance: book,
     about: "Against the four races, each level widens your 01-02 knockout range by 1."}

  # Computer
  - {id: operate-computer, name: Operate Computer, aliases: [operate computers], skill: computer, base: 100,
     against: computer, automatic_failure: false, provenance: book,
     about: "Get the hang of one computer for good, before trying anything else on it."}
  - {id: write-programs, name: Write Programs, skill: computer, rolled: false, provenance: book,
     about: "Learn one program a level, and write any of them at your current level."}
  - {id: defeat-security, name: Defeat Security, skill: computer, base: 60, against: security program,
     about: Outwit a security program in 1d10 hours., provenance: book, default: [against]}
  - {id: bypass-security, name: Bypass Security, skill: computer, base: 30, against: security program,
     toolkit: robcomkit, about: Wire around a security program in 1d10 minutes.,
     provenance: book, default: [against]}
  - {id: display-information, name: Display Information, aliases: [display info], skill: computer, base: 80,
     against: computer, about: Make a computer show what it knows., provenance: book}
  - {id: manipulate-programs, name: Manipulate Programs, skill: computer, base: 50, against: program,
     about: Bend a program to your purpose., provenance: book}
  - {id: interface-computers, name: Interface Computers, aliases: [interface], skill: computer, base: 30,
     against: computer, about: Link one computer to another., provenance: book}
  - {id: repair-computer, name: Repair Computer, aliases: [repair, repair computers], skill: computer,
     base: 40, about: Bring a broken computer back to life., provenance: book}

  # Robotics
  - {id: identify-robot, name: Identify Robot, aliases: [identify], skill: robotics, base: 100,
     against: robot, toolkit: robcomkit, about: Tell what sort of robot you face., provenance: book}
  - {id: add-equipment, name: Add Equipment, skill: robotics, base: 100, per_level: 0, toolkit: robcomkit,
     about: Fit a robot with new parts., provenance: book, unverified: [base, per_level]}
  - {id: repair-robot, name: Repair Robot, aliases: [repair, repair robots], skill: robotics, base: 40,
     against: robot, toolkit: robcomkit, about: Put a damaged robot back to work., provenance: book}
  - {id: activate-robot, name: Activate/Deactivate Robot, aliases: [deactivate robot, activate/deactivate],
     skill: robotics, base: 100, per_level: 0, toolkit: robcomkit,
     about: Switch a robot on or off., provenance: book, unverified: [base, per_level]}
  - {id: remove-security-lock, name: Remove Security Lock, skill: robotics, base: 70, against: robot,
     toolkit: robcomkit, provenance: book,
     about: Take off the lock that guards a robot's orders. Failure risks a malfunction.}
  - {id: list-functions, name: List Functions, skill: robotics, base: 90, against: robot, toolkit: robcomkit,
     about: Read what a robot has been told to do., provenance: book}
  - {id: alter-function, name: Alter Function, skill: robotics, base: 60, against: robot, toolkit: robcomkit,
     about: Change one of a robot's duties in 1d10 minutes. Failure risks a malfunction., provenance: book}
  - {id: alter-mission, name: Alter Mission, skill: robotics, base: 50, against: robot, toolkit: robcomkit,
     about: Give a robot a new purpose in 1d10 minutes plus its level. Failure risks a malfunction.,
     provenance: book}

  # Technician
  - {id: operate-machinery, name: Operate Machinery, aliases: [drive], skill: technician, base: 50,
     about: One try to work a strange machine. A familiar kind needs no roll., provenance: book}
  - {id: repair-machinery, name: Repair Machinery, aliases: [repair], skill: technician, base: 40,
     toolkit: techkit, about: Fix any machine but a computer or robot., provenance: book}
  - {id: detect-alarm, name: Detect Alarm/Defense, aliases: [detect alarms, detect defense],
     skill: technician, base: 60, against: alarm, toolkit: techkit,
     about: Spot a security device before it spots you., provenance: book}
  - {id: deactivate-alarm, name: Deactivate Alarm/Defense, aliases: [deactivate alarms, deactivate defense],
     skill: technician, base: 40, against: alarm, toolkit: techkit,
     about: Switch off a security device that you have found., provenance: book}
  - {id: open-locks, name: Open Locks, aliases: [open lock, pick lock, lockpick], skill: technician, base: 50,
     against: lock, toolkit: techkit, about: Get through a locked door without the key., provenance: book}

  # Environmental
  - {id: analyze-samples, name: Analyze Samples, aliases: [analyse samples], skill: environmental, base: 50,
     toolkit: envirokit, about: "Learn what a sample is, with the right scanner.",
     provenance: book, unverified: [toolkit]}
  - {id: analyze-ecosystem, name: Analyze Ecosystem, aliases: [analyse ecosystem], skill: environmental,
     base: 30, about: "Work out how a region's life fits together, in 200 hours.", provenance: book}
  - {id: find-direction, name: Find Direction, aliases: [navigate], skill: environmental, base: 50,
     about: Keep the party on course., provenance: book}
  - {id: survival, name: Survival, skill: environmental, base: 40, provenance: book,
     about: Live off the land.}
  - {id: make-tools, name: Make Tools/Weapons, aliases: [make weapons], skill: environmental, base: 100,
     per_level: 0, about: "Turn raw materials into a bow, axe, club, knife or spear.", provenance: book}
  - {id: tracking, name: Tracking, aliases: [track], skill: environmental, base: 30, provenance: book,
     about: Follow a trail through the wild.}
  - {id: stealth, name: Stealth, aliases: [sneak], skill: environmental, base: 20, provenance: book,
     about: Move without being noticed.}
  - {id: concealment, name: Concealment, aliases: [hide], skill: environmental, base: 10, provenance: book,
     about: "Hide. While still and silent, you then stay unseen 80% of the time."}
  - {id: naming, name: Naming, skill: environmental, rolled: false, provenance: book, unverified: [about],
     about: "What you discover, you get to name."}

  # Medical
  - {id: administer-drugs, name: Administer Drugs, aliases: [drugs], skill: medical, base: 100, per_level: 0,
     toolkit: medkit, about: "Give a stimdose, staydose or telol.", provenance: book}
  - {id: diagnosis, name: Diagnosis, aliases: [diagnose], skill: medical, base: 60, toolkit: medkit,
     about: "Find out what is wrong, so that it can be treated.", provenance: book}
  - {id: first-aid, name: First Aid, skill: medical, base: 100, per_level: 0, toolkit: medkit,
     about: "Heal 10 points with one biocort, once in 20 hours.", provenance: book}
  - {id: minor-surgery, name: Minor Surgery, skill: medical, base: 40, toolkit: medkit, provenance: book,
     about: Heal up to 20 points beyond first aid. Uses an anesthetic and a biocort for each 10.}
  - {id: major-surgery, name: Major Surgery, skill: medical, base: 20, toolkit: medkit, provenance: book,
     about: Heal wounds of any size. Uses an anesthetic and a biocort for each 10 points.}
  - {id: control-infection, name: Control Infection, skill: medical, base: 50, toolkit: medkit,
     about: Halt an infection with one omnimycin., provenance: book}
  - {id: cure-disease, name: Cure Disease, skill: medical, base: 40, toolkit: medkit,
     about: End a disease with one antibody plus., provenance: book}
  - {id: neutralize-toxins, name: Neutralize Toxins, aliases: [neutralise toxins, cure poison],
     skill: medical, base: 30, toolkit: medkit, about: Halt a poison with one antitox., provenance: book}
  - {id: activate-freeze-field, name: Activate Freeze Field, aliases: [freeze], skill: medical, base: 30,
     toolkit: medkit, about: Preserve a body within 2 minutes of death. Takes 5 turns., provenance: book}

  # Psycho-Social
  - {id: empathy, name: Empathy, skill: psycho-social, base: 10, provenance: book,
     about: "Read someone's mood, once an encounter."}
  - {id: persuasion, name: Persuasion, aliases: [persuade], skill: psycho-social, base: 10, provenance: book,
     about: One try to talk listeners round. Miss by 50 or more and they turn angry.}
  - {id: communication, name: Communication, aliases: [communicate], skill: psycho-social, base: 40,
     about: Get a simple idea across with no language in common., provenance: book}
  - {id: hypnosis, name: Hypnosis, aliases: [hypnotize], skill: psycho-social, base: 15, provenance: book,
     about: Put someone in a trance in 1d10 minutes. The unwilling resist with an INT check.}
  - {id: psycho-pathology, name: Psycho-Pathology, skill: psycho-social, base: 30, provenance: book,
     about: Understand and help a troubled mind.}
