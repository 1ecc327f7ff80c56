# The book says both that albedo gear halves laser damage and that it absorbs all of it. Farstar takes
# the second, which has a worked example, so `stops` is a ruling on both albedo records.
defenses:
  - {id: albedo-suit, name: Albedo suit, category: Defenses, cost: 500, kg: 1,
     about: Mirror cloth that soaks up 100 points of laser fire.,
     slot: suit, stops: [laser], wear: 100, provenance: book, unverified: [cost, kg], default: [stops]}

  - {id: military-skeinsuit, name: Military skeinsuit, aliases: [skeinsuit], category: Defenses, cost: 300,
     kg: 1, about: "The cheapest armour: halves bullets, blasts and blades, and stops needles.",
     slot: suit, stops: [needle], halves: [inertia], wear: 50, provenance: book, unverified: [wear, cost, kg]}

  - {id: civilian-skeinsuit, name: Civilian skeinsuit, category: Defenses, cost: 500, kg: 1,
     about: A skeinsuit tailored to pass for street clothes.,
     slot: suit, stops: [needle], halves: [inertia], wear: 50, provenance: book, unverified: [wear, cost, kg]}

  - {id: albedo-screen, name: Albedo screen, category: Defenses, cost: 2000, kg: 2,
     about: Swallows laser fire for as long as its power pack lasts.,
     slot: screen, stops: [laser], damage_per_seu: 5, seu_per_minute: 1,
     provenance: book, unverified: [cost, kg], default: [stops]}

  - {id: gauss-screen, name: Gauss screen, category: Defenses, cost: 1000, kg: 2,
     about: Stops every electric attack. Needs a power pack.,
     slot: screen, stops: [electric], seu_per_hit: 2, provenance: book}

  - {id: inertia-screen, name: Inertia screen, category: Defenses, cost: 2000, kg: 3,
     about: "Halves bullets, blasts and blades, on top of any skeinsuit. Needs a power pack.",
     slot: screen, stops: [needle], halves: [inertia], seu_per_hit: 2,
     provenance: book, unverified: [cost, kg]}

  - {id: holo-screen, name: Holo screen, category: Defenses, cost: 1000, kg: 2,
     about: "No armour, but a false image that fools four onlookers in five. Needs a power pack.",
     slot: screen, disguise: 80, seu_per_minute: 1, provenance: book, unverified: [seu_per_minute, cost, kg]}

  - {id: sonic-screen, name: Sonic screen, aliases: [hush field], category: Defenses, cost: 2000, kg: 2,
     about: "Stops sonic weapons, and all other sound in or out. Needs a power pack.",
     slot: screen, stops: [sonic], seu_per_hit: 2, seu_per_minute: 1,
     provenance: book, unverified: [seu_per_hit, seu_per_minute, cost, kg]}

gear:
  - {id: anti-shock-implant, name: Anti-shock implant, aliases: [A-S implant, anti-shock], category: Defenses,
     cost: 2000, about: Keeps electric and sonic stunners from knocking you out.,
     anti_shock: true, provenance: book, unverified: [cost, kg]}
  - {id: gas-mask, name: Gas mask, category: Defenses, cost: 30, stops: [gas],
     about: Cheap safety from doze and poison grenades., provenance: book, unverified: [cost, kg]}
  - {id: holo-disc, name: Custom holo disc, category: Defenses, cost: 5000,
     about: A made-to-order disguise for a holo screen. It takes 1d10 months to make.,
     provenance: book, default: [kg]}
