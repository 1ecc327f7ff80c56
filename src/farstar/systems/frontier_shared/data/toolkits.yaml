toolkits:
  - {id: techkit, name: Techkit, aliases: [technician kit], category: Toolkits, cost: 500, kg: 12,
     about: "What a technician needs for repairs, locks and alarms.",
     provenance: book, unverified: [cost, kg]}
  - {id: robcomkit, name: Robcomkit, aliases: [robotics kit, computer kit], category: Toolkits, cost: 500,
     kg: 10, about: Probes and tools for the insides of robots and computers.,
     provenance: book, unverified: [cost, kg]}
  - {id: medkit, name: Medkit, aliases: [medical kit], category: Toolkits, cost: 500, kg: 10,
     about: "A medic's instruments, with a first stock of every drug.",
     contents: {biocort: 20, stimdose: 10, staydose: 10, anesthetic: 10, antitox: 5, omnimycin: 5,
                antibody-plus: 5, telol: 2},
     provenance: book, unverified: [cost, kg], default: [contents]}
  - {id: envirokit, name: Envirokit, aliases: [environmental kit], category: Toolkits, cost: 500, kg: 10,
     about: Field scanners for studying a new world., provenance: book, unverified: [cost, kg]}

drugs:
  - {id: stimdose, name: Stimdose, aliases: [stim], category: Medical, cost: 5,
     about: "Wakes the unconscious, or restores 10 STA lost to poison, disease or infection.",
     treats: stun, heals: 10, hours_between_doses: 20, provenance: book, default: [cost, kg]}
  - {id: staydose, name: Staydose, category: Medical, cost: 5,
     about: "Given within a minute, holds off death for someone at 0 to -30 STA.",
     treats: death, hours: 20, provenance: book, default: [cost, kg, hours]}
  - {id: biocort, name: Biocort, category: Medical, cost: 10,
     about: Heals 10 points of wounds in first aid or surgery.,
     treats: wounds, heals: 10, hours_between_doses: 20, provenance: book, default: [cost, kg]}
  - {id: anesthetic, name: Anesthetic, aliases: [anaesthetic], category: Medical, cost: 5,
     about: Each operation uses one dose., provenance: book, default: [cost, kg]}
  - {id: antitox, name: Antitox, aliases: [antidote], category: Medical, cost: 5, treats: poison,
     about: Halts a poison without undoing its harm., provenance: book, default: [cost, kg]}
  - {id: omnimycin, name: Omnimycin, category: Medical, cost: 5, treats: infection,
     about: Lets a medic halt an infection., provenance: book, default: [cost, kg]}
  - {id: antibody-plus, name: Antibody plus, aliases: [antibody], category: Medical, cost: 5, treats: disease,
     about: Lets a medic cure a disease., provenance: book, default: [cost, kg]}
  - {id: telol, name: Telol, aliases: [truth serum], category: Medical, cost: 10,
     about: An 80% chance of five simple true answers. The subject then sleeps for 1d10 hours.,
     provenance: book, default: [cost, kg]}

gear:
  - {id: freeze-field, name: Freeze field, category: Medical, cost: 1200, kg: 4,
     about: Keeps a body fit to revive for 200 hours. A hospital removes it for 200 Cr.,
     provenance: book, unverified: [cost, kg]}
