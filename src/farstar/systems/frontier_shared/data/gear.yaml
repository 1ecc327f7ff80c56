gear:
  # The ID card and pocket tool are the unchecked part of its contents.
  - {id: standard-pack, name: Standard equipment pack, aliases: [pack, SEP], category: Gear, cost: 150, kg: 1,
     about: "The basics in one buy: radio, work clothes, papers, a doze grenade and two emergency doses.",
     contents: {chronocom: 1, coveralls: 1, doze-grenade: 1, stimdose: 1, staydose: 1, id-card: 1,
                pocket-tool: 1},
     provenance: book, unverified: [contents]}

  - {id: all-weather-blanket, name: All-weather blanket, aliases: [blanket], category: Gear, cost: 20, kg: 1,
     about: Keeps you warm and dry on a night outdoors., provenance: unverified}
  - {id: chronocom, name: Chronocom, aliases: [communicator, watch], category: Gear, cost: 100,
     about: A wrist clock and radio that reaches 5 km., provenance: book, unverified: [kg]}
  - {id: compass, name: Compass, category: Gear, cost: 10,
     about: "Points north, on worlds that have one.", provenance: unverified}
  - {id: coveralls, name: Coveralls, aliases: [overalls, clothes], category: Gear, cost: 15,
     about: Hard-wearing work clothes., provenance: book, default: [cost, kg]}
  - {id: everflame, name: Everflame, aliases: [lighter], category: Gear, cost: 5,
     about: A lighter that lasts for years., provenance: unverified}
  - {id: exoskeleton, name: Exoskeleton, category: Gear, cost: 2000, kg: 5,
     about: A powered frame that lends its wearer strength., provenance: unverified}
  - {id: flashlight, name: Flashlight, aliases: [torch], category: Gear, cost: 5,
     about: For caves and dead starships., provenance: unverified}
  - {id: holoflare, name: Holoflare, aliases: [flare], category: Gear, cost: 5, kg: 1,
     about: Lights up a camp or signals for rescue., provenance: unverified}
  - {id: id-card, name: ID card, aliases: [ID], category: Gear, cost: 5,
     about: Proves who you are to officials and banks., provenance: unverified, default: [cost, kg]}
  - {id: infrared-goggles, name: Infrared goggles, aliases: [IR goggles], category: Gear, cost: 300,
     about: Show warm bodies in the dark., provenance: unverified}
  - {id: infrared-jammer, name: Infrared jammer, aliases: [IR jammer], category: Gear, cost: 500,
     about: Hides your warmth from heat sensors., provenance: unverified}
  - {id: life-jacket, name: Life jacket, category: Gear, cost: 10,
     about: Keeps you afloat., provenance: unverified}
  - {id: machete, name: Machete, category: Gear, cost: 30, kg: 2, fights_as: sword,
     about: "Clears a path through jungle, and fights as a sword.", provenance: book, unverified: [cost, kg]}
  - {id: magnigoggles, name: Magnigoggles, aliases: [binoculars], category: Gear, cost: 200,
     about: Bring distant things close., provenance: unverified}
  - {id: parawing, name: Parawing, aliases: [parachute], category: Gear, cost: 200, kg: 1,
     about: A folding wing for leaving an aircraft early. It fails in a jump from under 10 m.,
     provenance: unverified}
  - {id: pocket-tool, name: Pocket tool, aliases: [multitool], category: Gear, cost: 10,
     about: Folding blades and drivers for small jobs., provenance: unverified, default: [cost, kg]}
  - {id: poly-vox, name: Poly-vox, aliases: [translator], category: Gear, cost: 1500, kg: 1,
     about: Translates speech as you talk., provenance: unverified}
  - {id: radiophone, name: Radiophone, aliases: [radio], category: Gear, cost: 500, kg: 4,
     about: Reaches far beyond a chronocom., provenance: unverified}
  - {id: rope, name: Rope, category: Gear, cost: 4, kg: 1,
     about: "For climbing, hauling and prisoners.", provenance: unverified}
  - {id: solvaway, name: Solvaway, category: Gear, cost: 10,
     about: Frees someone from a tangler grenade's threads., provenance: book, unverified: [cost, kg]}
  - {id: subspace-radio, name: Subspace radio, category: Gear, cost: 20000, kg: 100,
     about: Sends messages between the stars., provenance: unverified}
  - {id: sungoggles, name: Sungoggles, aliases: [sunglasses], category: Gear, cost: 2,
     about: Cut the glare. A Yazirian needs them in daylight., provenance: unverified}
  - {id: survival-rations, name: Survival rations, aliases: [rations, food], category: Gear, cost: 2, kg: 0,
     about: Dull food that never spoils., provenance: unverified, default: [kg]}
  - {id: telescopic-sight, name: Telescopic sight, aliases: [scope, sight], category: Gear, cost: 100,
     about: A shot counts as one range band nearer., bands_nearer: 1, provenance: book, default: [cost, kg]}
  - {id: toxy-rad-gauge, name: Toxy-rad gauge, aliases: [toxy-rad], category: Gear, cost: 20,
     about: Warns of bad air and radiation., provenance: unverified}
  - {id: vitasalt-pills, name: Vitasalt pills, aliases: [vitasalt], category: Gear, cost: 1,
     about: Help you last in desert heat., provenance: unverified}
  - {id: water-pack, name: Water pack, aliases: [water, canteen], category: Gear, cost: 4, kg: 1,
     about: Drinking water for the trail., provenance: unverified}
