format: farstar-adventure
version: 1
id: the-quiet-ledger
system: frontier
title: The Quiet Ledger
themes: [information, rescue]
briefing: |-
  Forty miners at Cinder Nine have the grey cough, and the Corvane Assay Company's books say that the air down there is as sweet as a garden. Its own bookkeeper, Ilum-Oru, says that there is a second set. It said so yesterday, to the miners' union, and it has not come home since.

  The circuit judge's shuttle lifts at dawn, and will not be back for a year. Steward Odile Marsh has passed a helmet round the night shift, and it holds 350 Credits for each of you. Get into the Assay House, find the true ledger and the bookkeeper, and bring both to the shuttle field.

  She would rather that nobody were killed. She has to live here.
before: |-
  Six years ago Comptroller Hask Verrin switched off the scrubbers at Cinder Nine, and has drawn the money for running them ever since. He cannot bear an untrue figure, so he keeps the real readings in a file of their own, on the house computer, TALLY.

  Ilum-Oru came across them while looking for a lost half-Credit. Verrin gave it a cup of tea with furnace salts in it, and shut it in the cold room, where it is dying slowly enough to pass for an accident. Tonight he is dining with the judge. He has left two robots, a porter, and a patrol on the haul road.
goal: Bring the true figures to the judge at the shuttle field before dawn, with Ilum-Oru alive to swear to them.
obstacles: A porter with a conscience, a wired corridor, two robots, a proud computer, a poisoned witness and ten kilometres of haul road.
start: heaps
settings:
- id: heaps
  name: The Spoil Heaps
  purpose: To find a quiet way up to the house, and first proof that the dust kills.
  when: At the start, five hours before dawn.
  learned: What the dust is, and that the bookkeeper was carried indoors.
  look: Grey hills of mine waste glimmer under a moon like a worn coin. Nothing grows on them. Dust squeaks underfoot, and finds its way between your teeth. On the highest heap stands the Assay House, square and windowless, with one yellow lamp above its door.
  inhabitants: Nobody, but for a patrol's headlamp far down the haul road.
  features: The dust holds a print for days. Let the players search here before they go up.
  leads_to: [house]
- id: house
  name: The Assay House
  purpose: The break-in. The ledger, the witness and the getaway car are all here.
  when: Whenever the party walks up to the lamp.
  learned: Everything. The order is up to the players.
  look: The house has one door, of steel, with a hatch in it at the height of a seated man. Behind the hatch a radio is playing dance music very softly. Somewhere deeper in, something heavy rolls three metres, stops, and rolls back.
  inhabitants: Porter Benedek in the lodge. Two security robots in their bay. Ilum-Oru in the cold room.
  features: One corridor serves every room. It has a pressure plate and a camera, and either wakes the robots. TALLY controls them all. The inside walls are thin enough to blast. On foot, the shuttle field is two hours away.
  leads_to: [field]
  map: assay
  key: '1'
- id: field
  name: The Shuttle Field
  purpose: To put the case, with Verrin there to answer it.
  when: After the chase, in the last of the dark.
  learned: Whether the party has brought enough.
  look: The shuttle stands on its tail in a ring of floodlights, breathing frost. At the foot of its ladder a small Vrusk in a black sash is signing for her luggage. The man who holds her umbrella looks up, sees what you are driving, and goes quite still.
  inhabitants: Judge Tzen-Kiri, two marshals and Comptroller Verrin.
  features: Nobody draws a weapon in front of the marshals.
events:
- id: hatch
  name: The man behind the hatch
  kind: puzzle
  setting: house
  read_aloud: The hatch slides open on a pair of spectacles. “We are shut,” says Porter Benedek. He begins to say something else, and coughs instead, for a long time.
  elements: Benedek worked at Cinder Nine for eleven years. He heard something dragged into the cold room, and turned up the radio.
  reactions: He starts wary. Tap his name to read him or persuade him. Once he is neutral or better, open the front door for them and give them his warning. If he turns hostile, set off the pressure plate, for his button is on its circuit. Showing him what the dust is adds 20.
  cast: [benedek]
  leads_to: [warning]
- id: bookkeeper
  name: What is in the cold room
  kind: obstacle
  setting: house
  read_aloud: Between two racks of ore samples lies something like a dropped pudding, furred with frost. It puts out one finger, with great effort, and writes in the rime, “IS IT STILL TUESDAY”.
  elements: Ilum-Oru is poisoned. Unless it is treated, it cannot speak by dawn, and the judge will have only the figures.
  reactions: Once it can talk it apologises for the trouble, and asks whether anyone has found its half-Credit.
  cast: [ilum]
  checks:
  - what: diagnosis
    why: To tell the poison from the cold.
    success: Furnace salts. Add 20 to the roll to neutralize them.
    failure: It might be anything. The medic must treat it blind.
  - what: neutralize-toxins
    why: To bring it round, with one antitox. The medic may try again in half an hour.
    success: It gathers itself into three legs, and will swear to everything.
    success_leads_to: [oath]
    failure: It lives, but can only be carried.
- id: getaway
  name: Down the haul road
  kind: excitement
  setting: house
  read_aloud: The skimmer comes out of the garage sideways, in a fan of grey dust. Below you the haul road drops through the heaps in one long scribble. A headlamp swings round on it, and a loudhailer says, “That is company property.”
  elements: The patrol are two guards on one hovercycle, so that one is free to shoot. It is quicker off the mark than the skimmer, and better in a bend. The party is safe at the end of the road, or once the cycle is stopped.
  reactions: They shoot at the passengers, for they have been told to bring the skimmer back unmarked. Neither is paid enough to ride on after a fall.
  foes:
  - {who: rider, count: 2, distance: 40}
  chase: highway
  foes_ride: hovercycle
  leads_to: [field]
- id: patrol
  name: The patrol comes up
  kind: obstacle
  read_aloud: An engine whines up the hill and dies outside the front door. Boots squeak in the dust. “Benedek? You've been ringing.”
  elements: The two riders come in by the lodge, so drag them to the front door. A party that is in the garage by now can drive out past them, into the chase.
  reactions: They call for surrender, and mean it. Prisoners are locked in the cold room, with their tools on a shelf outside.
  foes:
  - {who: rider, count: 2}
- id: hearing
  name: A hearing at the foot of a ladder
  kind: puzzle
  setting: field
  read_aloud: “I have nine minutes,” says Judge Tzen-Kiri, “and I am told that you are burglars. Comptroller Verrin, do not go away. Which of you speaks?”
  elements: With the true figures and a witness who can swear, there is no roll. With only one of them, someone must persuade her. The assay of the dust, and Verrin's own tea things, add 20 each.
  reactions: Verrin is calm until somebody misquotes a figure. He corrects it before he can stop himself.
  cast: [judge, verrin]
  checks:
  - what: persuasion
    why: To win a warrant on half a case.
    success: She has her luggage brought down again.
    failure: She takes the papers with her. The mine is shut in a month, and Verrin is gone by then.
  leads_to: [goal]
clues:
- id: cinderglass
  name: What the dust is
  text: One part in five is cinderglass, in needles too fine to see. A working scrubber would leave none at all. This has been coming out of the mine for years.
- id: dragged
  name: The trail to the door
  text: A Dralasite walked up to the house yesterday, and did not walk down. Where the path passes the wall, a vent breathes freezing air from the north-west corner. Something is tapping on it, in fives.
  leads_to: [house]
- id: warning
  name: Benedek's warning
  text: “Mind the floor, three steps east of my door. And there's an eye further on. The machine in the counting room works the lot, if it likes you. I never saw you. I never see anything.”
- id: figures
  name: The true figures
  text: Six years of readings from Cinder Nine, each nine times the legal limit, beside six years of payments for scrubbers that were never switched on. Every page is initialled H.V.
- id: oath
  name: Ilum-Oru's oath
  text: “He poured the tea himself. He has never poured the tea. I did think it was kind.” It will say so to the judge. It adds that the Comptroller's skimmer is in the garage, and that he prints everything, and keeps it in the strongroom.
countdowns:
- id: dawn
  name: The judge's shuttle lifts
  amount: 5
  unit: hours
  text: The judge is gone for a year. The party can still take its proof off the world, with the company after it.
  stopped_by: [field]
- id: call
  name: The patrol is on its way
  amount: 15
  unit: minutes
  secret: true
  text: The riders reach the house.
  event: patrol
  stopped_by: [getaway]
cast:
- id: benedek
  name: Porter Benedek
  purpose: The easy way in, for a party that talks before it picks locks.
  motive: To reach his pension. He has worked out that he will not.
  look: A Human of fifty who looks seventy, with a grey handkerchief that was once white.
  reaction: Frightened of Verrin, and more ashamed than frightened.
  attitude: wary
- id: ilum
  name: Ilum-Oru
  purpose: The witness.
  motive: To balance the books.
  look: A small Dralasite in sleeve protectors, worn on whichever limbs it has out.
  reaction: Grateful, and sorry to be a nuisance.
  attitude: helpful
- id: judge
  name: Judge Tzen-Kiri
  purpose: The goal.
  motive: She has not been wrong in thirty years, and likes it.
  look: A Vrusk no taller than her own luggage.
  reaction: Brisk. She interrupts anyone who uses an adjective.
- id: verrin
  name: Comptroller Verrin
  purpose: The poisoner.
  motive: A house by a lake, on a world with clean air. He has the plans in his pocket.
  look: A long, soft-voiced Human with very clean cuffs.
  reaction: Sorrowful about the decline of honesty.
  attitude: hostile
- id: rider
  name: Company rider
  purpose: The patrol.
  look: Grey leathers, a dust mask and a badge that says HERE TO HELP.
  reaction: Keen, until it hurts.
  attitude: hostile
  statistics:
    id: rider
    system: frontier
    name: Company rider
    stats: {STA: 40, DEX: 45, RS: 50}
    skills: {projectile: 1}
    gear: {automatic-pistol: 1, pistol-bulletclip: 2}
things:
- id: dust
  name: Grey dust
  kind: sample
  setting: heaps
  look: It glitters slightly, and it makes the fingers itch.
  leads_to: [cinderglass]
- id: prints
  name: Three-legged prints
  kind: tracks
  setting: heaps
  hidden: true
  look: Round prints, in threes, going up toward the lamp.
  leads_to: [dragged]
- id: front-door
  name: Front door
  kind: lock
  level: 2
  setting: house
  at: [4, 11]
  strength: fortified
  look: Steel, with a hatch. The lock is newer than the door.
- id: plate
  name: Pressure plate
  kind: alarm
  level: 2
  setting: house
  at: [7, 6]
  look: One floor tile is cleaner than the rest, as though nobody ever trod on it.
  sets_off: [tick, tock, call]
- id: corridor-eye
  name: Corridor camera
  kind: alarm
  level: 4
  camera: true
  hidden: false
  setting: house
  at: [14, 6]
  look: A lens on a stalk, sweeping the far end of the corridor.
  sets_off: [tick, tock, call]
- id: garage-eye
  name: Garage camera
  kind: alarm
  level: 4
  camera: true
  setting: house
  at: [21, 8]
  look: It is trained on the Comptroller's paintwork.
  sets_off: [tick, tock, call]
- id: counting-door
  name: Counting room door
  kind: lock
  level: 1
  setting: house
  at: [10, 5]
  look: Frosted glass, with PRIVATE on it twice.
- id: cold-door
  name: Cold room door
  kind: lock
  level: 3
  setting: house
  at: [4, 5]
  look: Thick, white and furred with frost round the edge.
  leads_to: [bookkeeper]
- id: strong-door
  name: Strongroom door
  kind: lock
  level: 6
  strength: vault
  setting: house
  at: [18, 5]
  look: It wants the Comptroller's voice, eye and thumb. The wall beside it is plain plasterboard.
- id: garage-door
  name: Garage door
  kind: lock
  level: 2
  setting: house
  at: [18, 7]
  look: It smells of wax polish.
- id: tally
  name: TALLY
  kind: computer
  level: 2
  setting: house
  at: [10, 2]
  look: A cabinet the size of a hatbox, on a desk the size of a bed. Its screen says GOOD EVENING. HAVE YOU A REASON?
  sets_off: [tick, tock, call]
  programs:
  - {name: Computer Security, level: 1}
  - {name: Commerce, level: 2}
  - {name: Installation Security, level: 1, controls: [plate, corridor-eye, garage-eye, cold-door, garage-door]}
  - {name: Robot Management, level: 2, controls: [tick, tock]}
  files:
  - name: Air quality (for inspection)
    text: Cinder Nine, all levels, all years. EXCELLENT.
  - name: Sundries, miscellaneous, old
    text: |-
      Cinderglass at the face, in parts of the legal limit: 8.9, 9.1, 9.0, 9.4, 9.6, 9.9.

      Scrubbers, running costs drawn: 412,000 Cr. Scrubbers, hours run: 0.

      Checked and found correct. H.V.
    leads_to: [figures]
  - name: Notes to self
    text: |-
      Order more tea. Order more furnace salts.

      Cold room to stay shut until Thursday, then to be discovered.

      Ask the architect about a second boathouse.
- id: safe
  name: Deed box
  kind: container
  level: 1
  setting: house
  at: [20, 2]
  look: Black tin, labelled NOTHING OF INTEREST in beautiful handwriting.
  reveals: A printed copy of the true ledger, tied with ribbon. Under it are a teacup with a white crust in it, and a bundle of notes.
  credits: 600
  leads_to: [figures]
- id: tick
  name: Tick
  kind: robot
  model: security
  level: 2
  setting: house
  at: [9, 9]
  look: A security robot like a dustbin with shoulders, rolling to and fro on its charging rail.
  mission: Detain anyone who sets off an alarm
  functions: [Porter Benedek is furniture, Do not scratch the skimmer]
- id: tock
  name: Tock
  kind: robot
  model: security
  level: 2
  security: 1
  setting: house
  at: [12, 9]
  look: The twin of the other, but for a padlock on its chest.
  mission: Detain anyone who sets off an alarm
  functions: [Do what Tick does, Never open the cold room]
- id: skimmer
  name: The Comptroller's skimmer
  kind: vehicle
  model: hover-car
  setting: house
  at: [17, 9]
  look: Cream, with walnut inside. It is the only thing on the hill with no dust on it. The shutter in front of it lifts by itself for a running engine.
  leads_to: [getaway]
outline: |-
  The scout reads the heaps. The talker tries Benedek, or the technician tries the lock. Inside, the party must find the pressure plate before it finds them, and get the hacker to TALLY, which has the figures and opens nearly everything else. Defeating its security takes hours that the party may not have. Bypassing it takes minutes, and may wake the robots.

  If the robots wake, the roboticist can switch one off or turn it on the other. The patrol arrives fifteen minutes after any alarm. If TALLY will not talk, the figures are also in the strongroom, whose wall is far weaker than its door.

  The medic brings Ilum-Oru round, the technician starts the skimmer, and the patrol gives chase. If the skimmer will not start, its key is in Benedek's drawer: unlock it for them. A party that wrecks it can still run the last stretch, and arrives with minutes to spare.
awards:
  pay: 350
  experience: 5
  terms: Add 1 XP each if no alarm was ever raised, and 1 if Ilum-Oru spoke at the hearing. The skimmer is evidence, but nobody comes to collect it.
loose_ends:
- Verrin drew 412,000 Credits, and the house by the lake cost 90,000. Who had the rest?
- TALLY has been sending a copy of every file, each night, to an address in orbit.
maps:
  assay:
    kind: interior
    name: The Assay House
    look: outpost
    cells: |
      ________________________
      _######################_
      _#x..x#..ccc..#.......#_
      _#....#.......#..x....#_
      _#x...#.t...t.#.......#_
      _###L#####L#######L####_
      _#,,,,,,,,,,,,,,,,,,,,#_
      _###+#####+#######L####_
      _#....#.......#.......#_
      _#.t..#.......#.......#_
      _#b...#e.....e#......x#_
      _###L##################_
      ________________________
      ________________________
    keys:
    - {label: '1', name: Under the lamp, at: [4, 13]}
    - {label: '2', name: Porter's lodge, at: [5, 9], note: 'A bunk, a radio, and the skimmer''s key in a drawer.'}
    - {label: '3', name: Cold room, at: [3, 3], note: Ilum-Oru lies between the racks.}
    - {label: '4', name: Counting room, at: [10, 4], note: Its east wall is the strongroom's.}
    - {label: '5', name: Strongroom, at: [19, 3]}
    - {label: '6', name: Robot bay, at: [10, 9]}
    - {label: '7', name: Garage, at: [19, 9], note: The shutter is in the south wall.}
