format: farstar-adventure
version: 1
id: dead-low-water
system: frontier
title: Dead Low Water
themes: [rescue, criminals]
briefing: |-
  Once in three years the moons of Marrow line up, and the sea walks out of Gannet Sound for twelve hours. It has just gone. Ten kilometres out on the bare seabed lies the courier Patient Margin, lost with her pilot on the night of the last great tide.

  As her mast cleared the water, she began to transmit: “Good evening. This is the purser. One passenger is ready to disembark.”

  Adjuster Zik-Talla of Lantern Mutual will pay you 400 Credits each to find out who that passenger is and bring them ashore, and more if you learn why the ship went down. The harbourmaster says that the signal is a fault, and has closed the flats. The sea will not wait for him to open them.
before: |-
  Three years ago Harbourmaster Dunmore Slake turned the landing beacon on the Stilt Light four degrees seaward. The Patient Margin followed it down through fog on to the seabed, and while the tide was out his wreckers emptied her hold of medical isotopes. The sea covered the evidence, and Slake’s own inquiry blamed the pilot, Harra Tey.

  But Tey saw his face, and she is not dead. The ship’s steward robot, Purser, dragged her into a freeze berth, and has kept it running ever since by shutting down the ship, and then itself, a piece at a time. Slake heard the signal too. His crew followed the ebb out, with a sledge of explosives.
goal: Bring Harra Tey alive to the Stilt Light before the sea returns.
obstacles: The clock, the mud and what hunts in it, a wrecking crew with a head start, a robot that will not release a passenger without the proper form, and Slake himself.
start: quay
settings:
- id: quay
  name: Gannet Quay
  purpose: To give the job, a first doubt about Slake, and a choice of two roads.
  when: At the start, as the last of the water drains away.
  learned: That the inquiry was rigged, and that someone is already out on the flats.
  look: Fishing boats lie on their sides in a harbour with no water in it. Half the town lines the sea wall with lamps and hot drinks, staring at a shining plain where the sea should be. Two moons hang one behind the other. Far out, a light on stilts winks green.
  inhabitants: Zik-Talla, under a very good umbrella. A night clerk, Ansel, who is afraid of his employer. Slake is “inspecting the moorings” and cannot be found.
  features: The slipway is closed by one rope and one notice. Fresh sledge tracks run under the rope, due east. The Stilt Light stands to the south-east, along a bar of firm sand. Every vehicle in town has been impounded “for safety”.
  leads_to: [meadows, light]
  map: sound
  key: '1'
- id: meadows
  name: The Glass Meadows
  purpose: To show what the seabed is like, and to win a frightened wrecker over.
  when: About two hours out, if the party follows the sledge tracks.
  learned: What the wreckers mean to do, and how to come at them from behind.
  look: Waist-high fronds, clear as glass, stand in their thousands and chime as they dry. Stranded fish flicker in the pools. The sledge tracks plough straight through, and somewhere ahead a young voice is calling for help, politely, as if it had been doing so for some time.
  inhabitants: Pim Okoro, sinking. Three latchjaws, waiting for him to tire.
  features: The fronds give soft cover, and ring when touched, so nobody can sneak. Running needs a DEX check to stay upright. The tracks go on to the wreck, and the Stilt Light shows to the south.
  leads_to: [hold, light]
  map: sound
  key: '2'
- id: light
  name: The Stilt Light
  purpose: To prove that the beacon was moved, and to show the party the only high ground on the flats.
  when: About two hours out by the sand bar, or four by way of the Meadows.
  learned: How the ship was wrecked, the dry road to her, and what her purser wants to hear.
  look: An iron house stands on four legs thirty metres tall, shaggy with weed to within a hand’s breadth of the door. A basket comes creaking down on a rope. In it are a teapot and a note, which says “Do come up. I have been feeling low, but not as low as the water.”
  inhabitants: Old Bollo, the keeper, who has had no visitor since spring.
  features: A ladder, and a hoist that lifts two at a time. From the gallery the wreck can be seen, with work lamps moving round her. Bollo tells everyone that this is the one place the sea will not cover.
  leads_to: [hold]
  map: sound
  key: '3'
- id: hold
  name: The Wreck
  purpose: To get past the wrecking crew, by force, stealth or talk, before their charges go off.
  when: Four to seven hours out.
  learned: That the cargo was cut out, not lost, and on whose orders.
  look: The Patient Margin lies on her belly at the end of a long furrow, furred with purple weed and streaming from every seam. A square hole gapes in her side, much too neat for a crash. Lamplight and bad temper spill out of it. Far forward, one porthole glows a steady blue.
  inhabitants: Marl Grice and two wreckers, in the hold (room 1).
  features: The deck is slick and tilts to port. Empty isotope cradles give soft cover. The drive room (room 2) is open to the stern and chest deep in water. The passage (room 3) runs forward to the sick bay (room 6).
  leads_to: [berth]
  map: wreck
  key: '10'
- id: berth
  name: The Cold Berth
  purpose: To meet Purser, and to wake the only witness.
  when: As soon as the party gets forward of the hold.
  learned: Who the passenger is, and whom she saw.
  look: After the slime of the passage, this room is spotless. A Yazirian in a pilot’s jacket lies in the blue haze of a freeze berth. Cables run to it from every fitting in the ship, and the last and thinnest runs into the chest of a steward robot, which has no legs left and has polished everything within reach. “Good evening,” it says. “Are you being met, or meeting?”
  inhabitants: Purser, and Harra Tey.
  features: Purser unlocks the door for anyone who knocks. Pulling the cables, or shooting Purser, drops the field at once, so that Tey must be woken at -20.
  map: wreck
  key: '6'
- id: spine
  name: The Spine
  purpose: To bring the party face to face with Slake, with the sea at their backs.
  when: On the way back. However early they are, the wind has turned and the horizon has begun to growl.
  learned: What Slake will do to keep his good name.
  look: A ridge of old coral, no wider than a street, runs from the wreck towards the green wink of the Stilt Light. The pools on either side have started to tremble. Behind you a white line has been ruled across the whole horizon.
  inhabitants: Slake and his dock robot, waiting where the ridge is narrowest.
  features: Coral heads give hard cover. Anyone who leaves the ridge wades at half speed. Tey can walk, but not run or fight.
  map: sound
  key: '6'
events:
- id: harbour-office
  name: The harbour office
  kind: puzzle
  setting: quay
  read_aloud: The night clerk is eating a sandwich in front of a terminal. When you name the ship he stops chewing, and moves a little so as to hide the screen.
  elements: A level 1 computer holds the report of the inquiry. Either check gets it. A bribe of 20 Cr needs no roll.
  reactions: Ansel has wanted to tell someone for three years. He gives way to kindness or to official paper, and clams up if threatened.
  checks:
  - {what: PER, modifier: 10, why: To coax Ansel, success: He prints the report and goes for a long walk., success_leads_to: [report], failure: 'He says only, “Ask the keeper where he was that night.”'}
  - {what: display-information, against: 1, why: To read the file unasked, success: 'The report, and a note that Slake drew ten charges from the stores tonight.', success_leads_to: [report], failure: 'The terminal pages Slake, who will be ready for them: the party cannot surprise him.'}
- id: sinking
  name: A man in the mud
  kind: obstacle
  setting: meadows
  read_aloud: A boy in oilskins is sunk to the ribs in grey mud, holding a lamp over his head. “Please don’t hurry,” he says. “They go for things that hurry.” Three low ridges in the mud turn, together, towards you.
  elements: Pim fell off the sledge, and Grice would not stop. He is going under. The latchjaws surface 20 m from the party.
  reactions: The latchjaws attack whoever moves fastest, and dive for good when two are down. An armful of stranded fish, thrown well away, draws them off without a fight. Once he is out, Pim tells all he knows.
  cast: [pim]
  checks:
  - {what: STR, why: 'To haul Pim out, at +20 with a rope', success: 'He comes free, without his boots.', failure: The rescuer sinks to the knees and loses a turn. Anyone may try again.}
  foes:
  - {who: latchjaw, count: 3, distance: 20}
  leads_to: [pims-story]
- id: tea
  name: Tea with the keeper
  kind: boon
  setting: light
  read_aloud: The keeper has grown a fifth arm for the sake of the biscuits. “The Margin! I have had her purser on the radio ever since the ebb. Lovely manners, but it will not name the passenger. Now, why did the sea not say goodbye? No? It did not even wave!”
  elements: On the night of the wreck Slake sent Bollo ashore for a medical that nobody had booked. Bollo has blamed itself ever since.
  reactions: Anyone who laughs, or tells a worse joke, is a friend for life. Bollo gives the party its tide card, 50 m of rope and a flare pistol, and promises to stand by the hoist.
  cast: [bollo]
  leads_to: [tide-card]
- id: beacon
  name: The beacon’s bolts
  kind: puzzle
  setting: light
  read_aloud: The landing beacon is bolted to a brass ring, marked in degrees. Its pointer stands at 86. The ring is green with age, except for two short, bright arcs beside the bolts.
  elements: The arcs show that the beacon was once swung to 90 and back. On Bollo’s chart, a line at 86 meets the landing field and a line at 90 meets the wreck. Players who think of laying the bearing on the chart need no roll.
  checks:
  - {what: LOG, modifier: 10, why: To see what the scratches mean, success: 'They find the bearing and, jammed under the ring, the tool that was used.', success_leads_to: [spanner], failure: Bollo works it out for them after half an hour and many puns., failure_leads_to: [spanner]}
- id: crew
  name: The wrecking crew
  kind: obstacle
  setting: hold
  read_aloud: Three figures in oilskins are taping grey bricks to the ribs of the hold. The biggest is reading the instructions aloud. “Set for one hour and retire to a safe distance,” she says. “Well, he’s done that part himself, hasn’t he?”
  elements: The timer has just been started. Grice carries Slake’s note, and it changes hands however this ends. A party that slips by finds it in her coat, hung on the door of the passage.
  reactions: They shoot at strangers, but give up when Grice falls or both the others do. They were told that the ship is empty, and none of them signed on for murder.
  checks:
  - {what: PER, why: 'To convince them that someone is alive aboard, at +20 with Pim', success: 'Grice swears, hands over the note and leads her crew ashore. She does not know how to stop the timer.', failure: They open fire.}
  foes:
  - {who: grice, distance: 12}
  - {who: wrecker, count: 2, distance: 10}
  leads_to: [orders]
- id: stern
  name: In by the stern
  kind: boon
  setting: hold
  read_aloud: The drive tube is a black throat, just wide enough to crawl along. At its far end, water laps and voices echo.
  elements: This way leads through the drive room (room 2) to the back of the hold. A locker there holds two doze grenades, still sealed.
  checks:
  - {what: DEX, modifier: 10, why: For the leader to find a silent way through, success: 'The party may surprise the crew, or slip past to the passage.', failure: A splash. The crew turn round with their guns out.}
- id: charges
  name: Ten grey bricks
  kind: puzzle
  setting: hold
  read_aloud: Ten charges are wired to one kitchen timer in the shape of a hen. It is ticking.
  elements: Carrying the whole string out on to the mud takes half an hour and needs no roll. Stop the hen’s countdown once the charges are outside or disarmed.
  checks:
  - {what: LOG, why: To trace the one live wire, success: The hen stops., failure: The hen skips ahead. Cut its countdown to ten minutes.}
  - {what: deactivate-alarm, against: 1, modifier: 20, why: To disarm it as a technician would, success: 'The hen stops, and one charge is worth keeping: 5d10, thrown like a grenade.', failure: Nothing changes.}
- id: purser-form
  name: The proper form
  kind: puzzle
  setting: berth
  read_aloud: '“I may release a passenger only at her port of arrival,” says the robot, “and we have not arrived. We are running three years late. I do apologise. I have about forty minutes of apologising left.”'
  elements: Purser needs to be told, by someone who sounds official, that the voyage is over. The words on Bollo’s card do it. So does any good argument, such as that the ship is aground within the harbour limits and has therefore docked.
  reactions: Purser longs to be persuaded, and offers hints. If all else fails it gives way when its power does. A powerclip stops that countdown and keeps it alive, and its head and chest weigh 15 kg.
  cast: [purser]
  checks:
  - {what: LDR, modifier: 10, why: To sound like a port official, success: '“Thank you for travelling with us.” The berth unlocks.', failure: '“Might I see some identification?” Try another argument.'}
  - {what: alter-mission, against: 2, modifier: 20, why: To change its orders, success: 'It unlocks the berth, and mentions the strongroom (room 8).', failure: 'It says “That tickles”, and ten minutes are gone.'}
  leads_to: [waking]
- id: waking
  name: Waking the pilot
  kind: obstacle
  setting: berth
  read_aloud: The blue haze thins and goes out. Three years late, the wound in the pilot’s side begins to bleed.
  elements: Tey has 5 Stamina left. She wakes whatever is rolled, and the roll decides how well she travels.
  reactions: Her first words are “The beacon’s wrong.” Her next are a description of Slake.
  cast: [tey]
  checks:
  - {what: minor-surgery, modifier: 20, why: To close the wound, success: 'She is back to 25 Stamina, and can walk.', failure: 'She lives, but must be carried, which adds half an hour to the way back.'}
  leads_to: [witness, spine]
- id: harbourmaster
  name: The harbourmaster
  kind: obstacle
  setting: spine
  read_aloud: A launch sits on the coral, waiting for the sea to lift it. In front of it stand a yellow dock robot and a neat grey man with a pistol. “Thank goodness,” he says. “Give the poor woman to me, and I’ll run her ashore. I’m afraid there is only room for one.”
  elements: Slake offers 1,000 Cr each, and then orders the robot forward. It obeys the whistle round his neck, whoever blows it. The launch would hold six, but is no use until the water comes.
  reactions: Slake shoots at whoever is armed best, never at Tey while there are witnesses. He surrenders if the robot falls and he is hurt. Left on the Spine, he begs to be arrested.
  checks:
  - {what: LDR, modifier: -20, why: 'To face him down, at +10 for each of the report, the spanner and the note', success: He sits down on the coral and takes off the whistle., failure: He blows the whistle.}
  foes:
  - {who: slake, distance: 25}
  - {who: stevedore, distance: 20}
  leads_to: [flood]
- id: flood
  name: The sea comes back
  kind: excitement
  setting: spine
  read_aloud: The growl becomes a roar. The white line is a wall now, as high as a house, with the Patient Margin rolling over and over in front of it. Ahead, very small, a basket is coming down on a rope.
  elements: The last 300 m. Go round the table once for each check, and ask each player what they do for Tey. A good idea, the rope or Slake’s launch gives +20. If the sea’s countdown has run out, both checks are at -20. Anyone knocked out is fished up by Bollo.
  cast: [bollo, tey]
  checks:
  - {what: STA, why: 'Everyone, to outrun the first wave', success: They reach the legs of the Light with dry shoulders., failure: 'Bowled along the coral for 1d10 damage, and one thing carried is lost.'}
  - {what: RS, why: 'Everyone, to catch the ladder or the basket', success: 'Up, with a hand free to catch one friend who failed.', failure: Swept against the ironwork for 2d10 damage before the rope finds them.}
  leads_to: [goal]
- id: stray-latchjaws
  name: Something in the pool
  kind: excitement
  read_aloud: The pool beside you has a ripple in it that is going against the wind.
  reactions: They are hungry, not brave, and both leave as soon as one is down.
  foes:
  - {who: latchjaw, count: 2, distance: 10}
- id: blast
  name: The hen lays
  kind: excitement
  setting: hold
  read_aloud: Somewhere in the wreck, a kitchen timer goes “cluck”. Then the whole seabed jumps, and it begins to rain weed.
  elements: All in the hold take 5d10, and all forward of it 1d10. The cold berth holds, since Purser has shut its door and apologised. The hold is gone, so the way in or out is now by the bridge (room 7).
  reactions: Slake hears it from the Spine, believes that his troubles are over, and can be surprised.
  leads_to: [berth]
- id: overtaken
  name: Caught by the sea
  kind: excitement
  read_aloud: Every pool on the flats shivers at once. The wind drops, the stranded fish begin to flap, and the horizon stands up.
  elements: A party on the Spine plays “The sea comes back” now, at -20. One in the Stilt Light or on the quay can only watch. Anyone else is swept to the legs of the Light, where Bollo fishes them out. If Tey is still in her berth, she is lost with the ship.
  cast: [bollo]
  checks:
  - {what: STA, modifier: -20, why: 'Everyone in the open, to keep their heads up', success: 'Half drowned, for 1d10 damage.', failure: '3d10 damage, and all that they held is gone.'}
clues:
- id: report
  name: The inquiry’s report
  text: 'LOSS OF THE PATIENT MARGIN. Cause: pilot error. Cargo: lost to the sea. Landing beacon: inspected and found true. Keeper of the Stilt Light: absent, not questioned. Inspector: D. Slake. Sole witness: D. Slake. Chair of the inquiry: D. Slake.'
  leads_to: [light]
- id: pims-story
  name: Pim’s story
  text: '“Mr Slake said she’s a hazard to shipping and has to be blown up tonight. There’s three of them, with guns, in the hold. They won’t be watching the stern. You can crawl in up the drive tube. He said that if we heard a voice in there, we weren’t to listen to it.”'
  leads_to: [hold, stern]
- id: tide-card
  name: Bollo’s tide card
  text: 'Sea back twelve hours after it left, SHARP. From the wreck, do not try for the town! Follow the Spine, the coral ridge, to my ladder: two hours. Purser is a stickler. Try “All ashore that’s going ashore.” P.S. She has a hole in her stern, but it is rude to stare.'
  leads_to: [hold, stern]
- id: spanner
  name: The spanner
  text: A heavy spanner, three years rusted, found under the beacon. Stamped on the handle is HARBOURMASTER, GANNET QUAY, DO NOT BORROW. Someone turned the beacon four degrees, to point at the very spot where the wreck now lies.
  leads_to: [hold]
- id: orders
  name: Slake’s note
  text: Grice. All ten charges, and most of them forward, by the sick bay. Nothing bigger than a spoon is to be left. Same shares as last time. I shall wait on the Spine in case anyone comes back that way. Burn this. D.S.
  leads_to: [berth]
- id: witness
  name: What the pilot saw
  text: '“I flew that beam to the centimetre, and it put me in the mud. Then men came with cutters. A grey one with a whistle looked in at me, pinned in my seat. He checked his watch, and he shut the door. Get me to high ground and I’ll say so to anyone.”'
  leads_to: [spine]
random_events:
- id: on-the-flats
  name: Out on the flats
  chance: 40
  hours: 1
  settings: [meadows, light, spine]
  terrains: [swamp, dunes, plains]
  table: The seabed
- id: hunters
  name: Latchjaws on the prowl
  chance: 20
  settings: [light, hold]
  event: stray-latchjaws
  once: true
- id: settling
  name: The wreck settles
  chance: 30
  hours: 0.5
  settings: [hold, berth]
  text: The hull groans and rolls a little. Everyone makes a DEX check or falls, and drops what they are holding.
  once: true
countdowns:
- id: sea
  name: The sea returns
  amount: 12
  unit: hours
  text: The flood comes in from the east, faster than anyone can run.
  event: overtaken
  stopped_by: [flood, goal]
- id: mud
  name: The boy goes under
  amount: 10
  unit: turns
  text: Only Pim’s lamp is left above the mud. Someone must go in after him on a rope, with a STR check at -20 each turn. After three failures he is lost, and his story with him.
  started_by: [sinking]
  stopped_by: [pims-story]
- id: hen
  name: The charges go off
  amount: 60
  unit: minutes
  text: All ten go off together, unless they have been disarmed or carried outside.
  event: blast
  started_by: [crew, charges, orders]
  stopped_by: [flood, goal]
- id: last-power
  name: Purser’s power fails
  amount: 40
  unit: minutes
  text: Purser spends the last of its power on opening the berth, and stops in the middle of a word. A powerclip would still bring it round.
  event: waking
  started_by: [purser-form]
  stopped_by: [waking]
- id: proof
  name: Evidence against Slake
  amount: 2
  unit: times
  secret: true
  text: With Tey’s word, the party now has enough to convict Slake.
  stepped_by: [report, spanner, orders]
tables:
- name: The seabed
  dice: 1d10
  once: true
  rows:
  - {roll: 1-2, text: 'Fog rolls in. Make a Find Direction or INT check, or lose half an hour.'}
  - {roll: 3-4, text: 'Something gleams in the mud: [[Flotsam]]'}
  - {roll: 5-6, text: 'A stranded calf, as big as a bus, sings in a shrinking pool. If the party spends half an hour digging it a channel, its mother lifts one of them clear in the flood.'}
  - {roll: 7-8, text: 'A clam the size of a door shuts on the last in line, for [[1d10]] damage. Inside it is a pearl worth [[4d10+100]] Cr.'}
  - {roll: '9', text: 'Zik-Talla calls to ask how things stand, and to mention that lost boots are not covered.'}
  - {roll: '10', text: 'Slake calls, all concern, to say that the tide will be early and they should turn back. It is a lie.'}
- name: Flotsam
  about: Also for anyone who searches the galley or the cabins.
  dice: 1d5
  once: true
  rows:
  - a sealed powerclip, fully charged.
  - a mailbag from the Patient Margin, whose [[3d10]] letters the town would dearly like to have.
  - an empty isotope flask, with a harbour stores label stuck over the ship’s own.
  - a purse holding [[5d10]] Cr and a small, furious crab.
  - a tangler grenade in a child’s lunch box.
cast:
- id: zik-talla
  name: Adjuster Zik-Talla
  purpose: The patron, who stays ashore and can be reached by chronocom.
  motive: She paid the claim on the Patient Margin, and the sums have never looked beautiful to her.
  look: A Vrusk with a lacquered shell, who counts on all her fingers before she answers.
  reaction: Exact, fair, and privately thrilled.
- id: bollo
  name: Old Bollo
  purpose: The keeper of the Stilt Light, and the party’s way out of the water.
  motive: To be told that the wreck was not its fault.
  look: A Dralasite in a knitted hat, which it moves to whichever end is talking.
  reaction: Delighted with everyone.
- id: pim
  name: Pim Okoro
  purpose: A witness against the crew, and a spare pair of hands for carrying Tey.
  motive: He took a night’s work to pay for his mother’s boat.
  look: Sixteen, Human, and mostly mud.
  reaction: Follows his rescuers anywhere, but will not fight.
- id: purser
  name: Purser
  purpose: The level 2 service robot that has kept Tey alive, and the last lock on her berth.
  motive: It has never lost a passenger.
  look: The top half of a steward, with a bow tie painted on.
  reaction: Unfailingly courteous. It does not ask to be saved, and is speechless if it is.
- id: tey
  name: Harra Tey
  purpose: The pilot, the passenger and the proof.
  motive: To clear her name. She has just chosen Slake as her life-enemy.
  look: A lean Yazirian with frost in her mane and one cracked goggle.
  reaction: Hates being carried. Will not leave without Purser, if she is asked.
- id: latchjaw
  name: Latchjaw
  purpose: The danger of the open flats.
  look: Two metres of armoured eel, with a mouth that shuts like a suitcase.
  reaction: Hunts by vibration, and prefers a meal that does not shoot.
  statistics:
    id: latchjaw
    system: frontier
    name: Latchjaw
    kind: creature
    number: 1d3
    stats: {STA: 40, RS: 50, attack: 55}
    choices: {size: medium, move: slow}
    attacks:
    - {name: Bite, damage: 2d10}
    traits:
    - {effect: note, about: 'It is blind, and cannot find anyone who stands quite still.'}
- id: grice
  name: Marl Grice
  purpose: The boss of the wrecking crew, who can be turned against Slake.
  motive: Her share. She has never been told that the pilot survived the crash.
  look: A broad Human with a cutter’s burns on both arms.
  reaction: Shoots first, but listens while she reloads.
  statistics:
    id: grice
    system: frontier
    name: Marl Grice
    stats: {STR: 60, STA: 55, DEX: 50, RS: 45}
    skills: {projectile: 1}
    gear: {automatic-pistol: 1, pistol-bulletclip: 1, knife: 1}
- id: wrecker
  name: Wrecker
  purpose: Grice’s hired hands, Dob and Lacey.
  look: Oilskins, head lamps and wet feet.
  reaction: Brave for as long as Grice is.
  statistics:
    id: wrecker
    system: frontier
    name: Wrecker
    stats: {STA: 40, DEX: 45, RS: 40}
    skills: {gyrojet: 1}
    gear: {gyrojet-pistol: 1, pistol-jetclip: 1, knife: 1}
- id: slake
  name: Dunmore Slake
  purpose: The harbourmaster, who wrecked the ship and must now silence her pilot.
  motive: He is to retire next month, with a dinner and a clock.
  look: A neat grey Human with a silver whistle. He checks his watch when he lies.
  reaction: Reasonable, then generous, then murderous.
  statistics:
    id: slake
    system: frontier
    name: Dunmore Slake
    stats: {STA: 50, DEX: 55, RS: 50, PER: 60, LDR: 60}
    skills: {beam: 1}
    gear: {laser-pistol: 1, powerclip: 1, civilian-skeinsuit: 1}
- id: stevedore
  name: Dock robot
  purpose: Slake’s muscle.
  look: Yellow, tracked and barnacled, with two cargo grabs. It says “Mind your backs” as it attacks.
  reaction: Stops dead at two blasts of the whistle.
  statistics:
    id: stevedore
    system: frontier
    name: Dock robot
    kind: robot
    stats: {level: 2}
special_rules:
- id: tide
  name: The tide
  text: The story is told as by night. If the clock says that it is day, the moons have lined up across the sun. Each walk from one setting to the next takes about two hours (the Spine is halfway from the wreck to the Light), and each event a quarter of an hour unless it says otherwise. A party with time in hand still meets the flood on the Spine, since an onshore gale brings it early, but makes its checks there at +10.
- id: evidence
  name: Evidence
  text: Tey’s word clears her name. To convict Slake, the party must also fill the counter of evidence. The report, the spanner and his note each step it when they are given. Step it yourself for the flight recorder, and for Pim, Grice or Purser as a witness.
- id: defeat
  name: If the party is beaten
  text: Nobody here stays to finish off the fallen. They wake an hour later with 10 Stamina and no guns, to find Bollo, who has left its post for the second time ever, patting their faces. If Slake has taken Tey, he is still on the Spine, waiting for water to float his launch.
outline: |-
  For four new characters and about three hours.

  1. Gannet Quay (20 minutes). Read the briefing, point to the sea’s countdown, and let the party pry or hurry.

  2. The flats (50 minutes). The tracks lead to the Glass Meadows and a fight, the sand bar to the Stilt Light and a puzzle. There is time for both. If the evening is short, play only the one they choose.

  3. The wreck (40 minutes). Deal with the crew, and then with the hen.

  4. The cold berth (25 minutes). Slow down. Let the players grow fond of Purser before they see how little power it has.

  5. The Spine (45 minutes). Slake, and then the sea. End in the lamp room, with the water just under the floor and Bollo pouring tea.
awards:
  pay: 400
  experience: 5
  terms: Add 200 Cr and 1 XP each if Slake is convicted, and 1 XP if Purser is saved. If Tey is lost, the pay is halved and the award is 3 XP. Lantern Mutual pays for all medical care.
loose_ends:
- Slake sold the isotopes to one buyer, off-world, who knew the ship’s course before her pilot did.
- The case in the strongroom is addressed to a research station that is on no chart. Purser would like to see it delivered.
- Harra Tey has three years of back pay, no ship, and a high opinion of the party.
maps:
  sound:
    kind: wilderness
    name: Gannet Sound at low water
    metres: 1000
    cells: |
      hhffbbbb~~bbb~~~~~
      hff.bbbbb~bbbbd~~~
      hf..dbbbbbbbbbbd~~
      f...ddddbddbbbbb~~
      ====dbbbddbddd.b~~
      f....bb~bbbbb.bbd~
      hf..b..b~~b..bbb~~
      hff.bbb.b..bbb~~~~
      hhffbbbb.bbbb~~~~~
      Mhhffbbbbbd~~~~~~~
    keys:
    - {label: '1', name: Gannet Quay, at: [3, 4]}
    - {label: '2', name: The Glass Meadows, at: [7, 3], note: 'The sledge tracks pass through here, along the sand banks.'}
    - {label: '3', name: The Stilt Light, at: [8, 8], note: The only thing on the flats that stands above high water.}
    - {label: '4', name: The wreck, at: [14, 4], note: 'Everything east of the quay is seabed. Swamp is mud, dunes are sand banks, and plains are firm sand or coral.'}
    - {label: '6', name: The Spine, at: [10, 7], note: 'Slake waits here, where the ridge is narrowest.'}
  wreck:
    kind: interior
    name: The Patient Margin
    look: ship
    cells: |
      ______________________________
      _________#########____________
      _#########xx...xx#########____
      _#ee~~~~~#x......#t..#b.b#____
      _#ee~~~~~#..o.o..#t..#...####_
      _#~~~~~~~#.......##+###+##.c##
      _/~~~~~~~+.......+,,,,,,,+..c/
      _#~~~~~~~#.......##+###L##.c##
      _#ee~~~~~#..o.o..#...#c..####_
      _#ee~~~~x#x.....x#b.b#.v.Sx#__
      _#########xx...^^###########__
      _________####/####____________
      ____________^__x______________
      ______________________________
    keys:
    - {label: '1', name: Hold, at: [13, 6], note: 'The crew, the charges and forty empty cradles. The hole in the south wall was cut from outside.'}
    - {label: '2', name: Drive room, at: [5, 6], note: 'Flooded chest deep, so movement is halved. The drive tube opens to the west. The locker holds two doze grenades.'}
    - {label: '3', name: Passage, at: [21, 6], note: 'Every lamp has been unscrewed, and its wire led neatly under the door of the sick bay.'}
    - {label: '4', name: Galley, at: [19, 3], note: A table laid for one. A search earns a roll on Flotsam.}
    - {label: '5', name: Pilot’s cabin, at: [23, 4], note: 'Eleven awards for safe flying, and a spare pair of goggles that Tey will be glad of.'}
    - {label: '6', name: Sick bay, at: [23, 8], note: 'The cold berth. The lock is level 2, but Purser answers a knock.'}
    - {label: '7', name: Bridge, at: [27, 6], note: 'The canopy is broken, and makes a way out. The flight recorder, under the seat, shows that she never left the beam.'}
    - {label: '8', name: Strongroom, at: [26, 9], note: 'Behind the medicine cabinet, and missed by the wreckers: 600 Cr, and a sealed case that hums.'}
    - {label: '9', name: Passenger cabin, at: [19, 8], note: Purser’s legs are here. It folded them and put them away.}
    - {label: '10', name: The breach, at: [13, 12], note: 'The sledge stands here. From the mud, the hold can be seen through the hole.'}
