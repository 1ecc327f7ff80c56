races:
  - id: dralasite
    name: Dralasite
    aliases: [dral, blob, dralasites]
    about: A strong, slow shape-changer that grows limbs to order and loves a bad pun.
    modifiers: {STR/STA: 5, DEX/RS: -5, INT/LOG: 0, PER/LDR: 0}
    typical: {STR: 50, STA: 50, DEX: 40, RS: 40, INT: 45, LOG: 45, PER: 45, LDR: 45}
    walk: 5
    run: 20
    km_per_hour: 3
    size: 1.3 m tall, 1 m wide
    mass: 65 kg
    lifespan: 250
    language: Dralasite
    abilities: [lie-detection, elasticity, keen-smell]
    provenance: book
    unverified: [language]

  - id: human
    name: Human
    aliases: [humans]
    about: The all-rounder, with no weak point and no special trick. An easy first character.
    modifiers: {STR/STA: 0, DEX/RS: 0, INT/LOG: 0, PER/LDR: 0}
    typical: {STR: 45, STA: 45, DEX: 45, RS: 45, INT: 45, LOG: 45, PER: 45, LDR: 45}
    walk: 10
    run: 30
    km_per_hour: 5
    size: 1.9 m tall
    mass: 80 kg (male), 55 kg (female)
    lifespan: 200
    language: Human
    provenance: book
    unverified: [language]

  - id: vrusk
    name: Vrusk
    aliases: [bug]
    about: A swift, insect-like trader with two good hands and an eye for who is really in charge.
    modifiers: {STR/STA: -5, DEX/RS: 5, INT/LOG: 0, PER/LDR: 0}
    typical: {STR: 40, STA: 40, DEX: 50, RS: 50, INT: 45, LOG: 45, PER: 45, LDR: 45}
    walk: 15
    run: 35
    km_per_hour: 6
    size: 1.5 m tall, 1.5 m long
    mass: 85 kg
    lifespan: 175
    language: Vrusk
    handed: false
    abilities: [comprehension, ambidexterity]
    provenance: book
    unverified: [language]

  - id: yazirian
    name: Yazirian
    aliases: [yaz, monkey, yazirians]
    about: A quick, clever glider with night eyes and a warrior's temper, but lightly built.
    modifiers: {STR/STA: -10, DEX/RS: 5, INT/LOG: 5, PER/LDR: 0}
    typical: {STR: 35, STA: 35, DEX: 50, RS: 50, INT: 50, LOG: 50, PER: 45, LDR: 45}
    walk: 10
    run: 30
    km_per_hour: 4
    size: 2.1 m tall
    mass: 50 kg (male), 60 kg (female)
    lifespan: 140
    language: Yazirian
    abilities: [battle-rage, gliding, night-vision]
    provenance: book
    unverified: [language]

  - id: sathar
    name: Sathar
    aliases: [worm]
    about: The worm-like enemy of the Frontier, who talks victims into treason. For the referee only.
    playable: false
    modifiers: {STR/STA: 0, DEX/RS: -5, INT/LOG: -5, PER/LDR: 10}
    leadership_bonus: 20
    typical: {STR: 40, STA: 40, DEX: 40, RS: 40, INT: 45, LOG: 45, PER: 45, LDR: 65}
    walk: 10
    run: 20
    km_per_hour: 3
    size: 3.5 m long
    mass: 55 kg
    lifespan: null
    language: Sathar
    abilities: [hypnotism]
    provenance: book
    default: [language]

# A mark on `about` means that part of the rule it describes is unchecked.
racial_abilities:
  - {id: lie-detection, name: Lie Detection, aliases: [lie, detect lies], chance: 5,
     about: Sense that someone is lying to your face. The referee rolls in secret.,
     provenance: book, unverified: [about]}
  - {id: elasticity, name: Elasticity, aliases: [limbs], provenance: book,
     about: "Keep a limb for each 10 DEX, rounded up. Growing or absorbing one takes 5 minutes."}
  - {id: keen-smell, name: Keen Smell, aliases: [senses, smell], provenance: book,
     about: "Know people by their scent, though you see no colours."}
  - {id: comprehension, name: Comprehension, chance: 15, provenance: book,
     about: Watch others deal with each other and grasp what is really going on.}
  - {id: ambidexterity, name: Ambidexterity, aliases: [ambidextrous], provenance: book,
     about: You have no wrong hand.}
  - {id: battle-rage, name: Battle Rage, aliases: [rage], chance: 5, melee_bonus: 20, provenance: book,
     about: Roll once as a fight opens. Success gives +20 to hit in melee until you rest for 5 minutes.}
  - {id: gliding, name: Gliding, aliases: [glide], provenance: book, unverified: [about],
     about: "Leap from 10 m or higher and sail 1 m for each metre of height, in 0.6 to 1 g."}
  - {id: night-vision, name: Night Vision, dazzle: -15, provenance: book,
     about: See in dim light. Bright light costs 15 DEX and 15 RS unless you wear sungoggles.}
  - {id: hypnotism, name: Hypnotism, provenance: book, unverified: [about],
     about: "Talk a victim into friendship, outside combat. An INT check resists."}
