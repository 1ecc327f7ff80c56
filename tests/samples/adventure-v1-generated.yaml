format: farstar-adventure
version: 1
id: black-box-0
system: frontier
title: All Hands
themes: [information]
briefing: |-
  You are in Mudlark Landing on Monsoon, a hot, wet world where the forest grows a metre a day. The freighter Patient Heron came down somewhere in the Green Deep with a hold full of vaccine. Her owner, Thoru Stormfoe, says that the pilot, Lazlo Ibarra, was drunk, and died for it. The inquiry closes in 40 hours. Juno Mbeki, who flew with Ibarra for twelve years, does not believe a word, and has sold her house to hire you. Find out why the ship fell, and bring back something that the inquiry cannot ignore.

  The pay is 210 Cr each for 3 days, however soon you finish, and a crawler is lent for the journey.
before: |-
  Thoru Stormfoe was a month from ruin. She sold the vaccine in secret, loaded the Patient Heron with tap water, and had a charge fixed to her fuel line. She then won the contract to clear the wreck, and sent the salvagers to find the flight recorder.

  The plan: When the inquiry closes, Thoru collects the insurance and melts the evidence.

  The twist: Ibarra landed the ship, and is alive. He is hiding in the wreck, sure that Mbeki, who missed that one flight, planted the charge.
goal: >-
  Bring the inquiry proof of why the Patient Heron fell: the recorder, the true manifest or a confession.
obstacles: >-
  The salvagers, led in the field by Leonie Crewe, a big-game hunter; the country, and the mottled snatcher
  that hunts there; and a clock of 40 hours. Each blunder may warn Thoru.
start: opening
settings:
  - id: opening
    name: The Pilots' Rest at Mudlark Landing
    purpose: The party takes the job, and finds its first leads.
    when: At the start, with 40 hours on the clock.
    learned: The way to Hope's End, and with luck to the wreck of the Patient Heron.
    look: >-
      The crews are holding a wake, beneath a wreath on an empty chair. Nobody will say the pilot's name.
      Two strangers by the door are not drinking.
    inhabitants: Juno Mbeki, the engineer of the Patient Heron, and the townsfolk.
    features: >-
      The strangers wear a broken cog. The tower's radar plot has been wiped, but a weather station printed
      its own.
    map: region-map
    key: "1"
  - id: stop-1
    name: Hope's End
    purpose: >-
      This is where the salvagers camped until a few days ago. The party can pick up the trail here, and
      learn what would make Crewe quit.
    when: >-
      After the Pilots' Rest at Mudlark Landing. It lies 56 km south-east of Mudlark Landing.
    learned: >-
      The way to the wreck of the Patient Heron, and with luck to the Breaker's Yard. Also to be found,
      without a roll: A case stencilled "Patient Heron, vaccine" has been thrown aside. Its seals are
      whole, and it holds tap water.
    look: >-
      The settlement was given up years ago. You pass a schoolhouse with a tree through its roof, and
      then the ashes of a cooking fire that are not old at all.
    inhabitants: >-
      Only the school's teaching machine, which has been calling the register every morning for twenty
      years.
    features: The gang slept in the school, and left a surprise behind. The well is sweet.
    map: stop-1-map
    key: "1"
  - id: secret
    name: The wreck of the Patient Heron
    purpose: >-
      This is where the ship came down and the night shift refuses to work. Here the story turns: the
      party learns what is really going on.
    when: >-
      After the Pilots' Rest at Mudlark Landing or Hope's End. It lies 104 km south of Mudlark Landing.
    learned: >-
      Ibarra landed the ship, and is alive. He is hiding in the wreck, sure that Mbeki, who missed that
      one flight, planted the charge. The party also learns the way to the Breaker's Yard.
    look: >-
      You see a tail fin standing like a gravestone, and then the ship, on her belly and nearly whole.
      Someone set her down beautifully.
    inhabitants: >-
      Lazlo Ibarra (the pilot, believed dead), whose raids on their lunches have convinced the salvagers
      that the wreck is haunted.
    features: >-
      The deck slopes, and fuel has pooled in the engine room (room 5). A shot fired there does 2d10 damage
      to everyone in the room.
    map: secret-map
    key: "1"
  - id: lair
    name: The Breaker's Yard
    purpose: >-
      This is where every scrap of the ship is taken to be melted. The story ends here, with three ways
      in and three ways to win.
    when: >-
      After Hope's End or the wreck of the Patient Heron. It lies 112 km east of Mudlark Landing.
    learned: Whatever the party has missed of the story, Thoru or Crewe lets fall here.
    look: >-
      Dead ships lie in rows behind a gate made from two rocket nozzles. The ground trembles with the
      draught of a furnace coming up to heat.
    inhabitants: Thoru Stormfoe, Leonie Crewe, the rest of the salvagers, and the cutting robot.
    features: The din of the furnace covers any noise short of a grenade.
    map: lair-map
    key: "1"
events:
  - id: opening-event-1
    name: Uninvited mourners
    kind: excitement
    setting: opening
    read_aloud: >-
      One of the strangers knocks over a table. In the uproar the other snatches the engineer's bag and
      runs for the yard.
    elements: >-
      The bag holds Mbeki's service notes, which show that the ship was sound. The thieves belong to the
      salvagers, and run rather than fight.
    checks:
      - what: RS
        why: to bring the thief down
        success: The bag is saved, and the thief's jacket comes off in your hands.
        success_leads_to: [opening-near-clue]
        failure: The bag is gone and Thoru is warned, but a slip of paper flutters down.
        failure_leads_to: [opening-near-clue]
  - id: opening-event-2
    name: The weather trace
    kind: puzzle
    setting: opening
    read_aloud: >-
      The weather clerk unrolls a metre of paper. "That spike is no thunder. And this scribble afterwards
      is somebody's radio."
    elements: >-
      The trace shows a bang at high altitude, then nine minutes of controlled glide. No drunk flew that.
      The scribble is the salvagers, already in position.
    checks:
      - what: LOG
        why: to take a bearing from the scribble
        success: It gives a place.
        success_leads_to: [opening-far-clue]
        failure: It takes two hours to learn only that they were waiting.
  - id: stop-1-event-1
    name: A parting gift
    setting: stop-1
    read_aloud: Something plucks at your shin. In the next room, a kitchen timer begins to tick.
    elements: >-
      There are three rounds in which to reach the store (room 3). The blast would bring down the blackboard,
      on which Crewe drew the gang's next move.
    checks:
      - what: DEX
        why: to stop the timer (or use Defuse Charge)
        success: The party gains a demolition charge, and can read the board.
        success_leads_to: [stop-1-far-clue]
        failure: Everyone gets out with 1d10 damage. The board is in splinters.
  - id: stop-1-event-2
    name: Show your working
    kind: puzzle
    setting: stop-1
    read_aloud: >-
      "You are twenty years late," says the machine. "Sit down. The last class did nothing but talk, and
      I took down every word."
    elements: >-
      It gives up its notes, which include what would make Crewe quit, to any pupil who passes a test.
      Ask each player a real question from school, or roll. It is armoured against children, and survives
      any blast.
    checks:
      - what: LOG
        modifier: 10
        why: to pass the test
        success: You get the notes, and a gold star.
        success_leads_to: [stop-1-near-clue, the-lever]
        failure: You get the notes after two hours' detention.
        failure_leads_to: [stop-1-near-clue, the-lever]
  - id: secret-event-1
    name: The fuel line
    kind: puzzle
    setting: secret
    read_aloud: >-
      The pipe has opened like a flower. Something small and blackened is still clamped beside the hole.
    elements: >-
      The charge in the engine room (room 5) had two parts, and only one went off. The clamp is stamped
      with the name of Thoru's yard.
    checks:
      - what: DEX
        why: to lift the clamp off safely (or use Defuse Charge)
        success: 'It comes away whole: fine evidence.'
        failure: It pops for 1d10 damage, and the stamp is lost.
  - id: secret-event-2
    name: The ghost
    setting: secret
    read_aloud: >-
      A deck plate lifts, and a flare pistol comes out. "Who sent you? And think hard, because the floor
      is wet with fuel."
    elements: >-
      Ibarra believes that Mbeki planted the charge. The sold house, the clamp, or Mbeki's voice on the
      radio each give +10.
    reactions: Convinced, Ibarra remembers who bought Mbeki that last drink.
    cast: [pilot]
    checks:
      - what: PER
        why: to talk the pistol down
        success: Ibarra weeps, and tells everything.
        success_leads_to: [the-truth, secret-near-clue, the-back-way]
        failure: >-
          The flare goes off: 1d10 damage to the nearest, and the smoke means Thoru is warned. Ibarra
          talks once dragged clear.
        failure_leads_to: [the-truth, secret-near-clue]
  - id: wildlife
    name: A voice in the trees
    kind: excitement
    setting: secret
    read_aloud: >-
      Somebody just off the track is calling, "Over here, hurry up." It calls again, in exactly the same
      way.
    elements: >-
      The voice is Crewe's, learned by the mottled snatcher that is waiting in the branches. One of the
      salvagers fell for it, and left a purse of 35 Cr.
    cast: [beast]
    checks:
      - what: INT
        why: to look up
        success: There is time to back away, or to shoot first.
        failure: It drops on whoever leads.
  - id: lair-gate
    name: The open ground
    setting: lair
    read_aloud: >-
      The last hundred metres have been cleared of cover. A shot kicks dust over your boots, and a voice
      drawls, "That one was manners."
    elements: >-
      Crewe watches the approach to the Breaker's Yard from a hide. Darkness, smoke or a decoy gives +10.
    reactions: Crewe gives up with good grace to anyone who gets within arm's reach.
    cast: [lieutenant, gang]
    checks:
      - what: DEX
        why: to stalk the stalker
        success: You come up behind the hide. Crewe applauds.
        failure: You are seen halfway, and must fight from there.
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-turn
    name: Duchess
    kind: boon
    setting: lair
    read_aloud: You call out the name. After a long pause, a bush stands up. "Where?" it says.
    elements: >-
      Crewe leaves at once to fetch the hound, and puts a shot through the alarm bell on the way.
    cast: [lieutenant]
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-back
    name: The back way
    kind: boon
    setting: lair
    read_aloud: It is just where you were told, and nobody is watching it.
    elements: >-
      The way in is a scrap conveyor, which tips out in the sorting bay (room 2). It passes Crewe altogether.
    checks:
      - what: DEX
        modifier: 10
        why: to come out unheard
        success: The party has surprise in its first fight.
        failure: 'The party is in, but something falls with a clang: Thoru is warned.'
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-event-1
    name: Above the melt
    setting: lair
    read_aloud: >-
      An orange box swings in a skip over white-hot metal. "Six hundred people work for me," says the
      figure at the lever. "Would you ruin them for one pilot?"
    elements: >-
      In the furnace hall (room 6), the skip tips three rounds after Thoru pulls the lever. The recorder
      survives a minute in the melt, and there are tongs.
    reactions: Thoru surrenders when wounded. The salvagers stop when their wages do.
    cast: [villain, gang]
    leads_to: [goal]
  - id: lair-event-2
    name: The second set of books
    kind: puzzle
    setting: lair
    read_aloud: >-
      The computer asks for a password. Four portraits look down, each with a ship's name on a brass plate.
    elements: >-
      The password in the office (room 5) is the name under the founder's portrait. Players who think
      of it need no roll.
    reactions: The robot comes to any alarm, with its torch lit.
    cast: [robot]
    checks:
      - what: LOG
        why: to copy the true manifest (or use Defeat Security)
        success: It shows the sale of the vaccine, a week before the flight.
        success_leads_to: [goal]
        failure: >-
          The alarm sounds. The party must carry off the whole memory unit, past the robot.
        failure_leads_to: [goal]
  - id: lair-event-3
    name: A voice from the dead
    kind: boon
    setting: lair
    read_aloud: The shipowner hears the pilot's name, and has to feel for a chair.
    elements: >-
      Thoru has dreamed of Ibarra every night. With a radio left open to the inquiry, anything she says
      is evidence.
    cast: [villain, pilot]
    checks:
      - what: PER
        modifier: 10
        why: to keep her talking
        success: Thoru confesses everything, almost gladly.
        success_leads_to: [goal]
        failure: Thoru says just enough, sees the radio, and flees the planet.
        failure_leads_to: [goal]
  - id: ambush
    name: The breakdown
    read_aloud: >-
      A truck stands across the track with its bonnet up. The driver waves, a little too cheerfully.
    elements: >-
      More of the salvagers lie in the ditch, with orders from Crewe to wreck the party's crawler.
    reactions: >-
      They run when one falls. If they win, they take the power cell, and the party loses five hours.
    cast: [gang]
    checks:
      - what: INT
        why: to see boots in the ditch
        success: The party can drive round, or strike first.
        failure: The ambushers have the first shot.
clues:
  - id: opening-near-clue
    name: A salvager's orders
    text: >-
      "Get the engineer's notes. Then report to Hope's End, 56 km to the south-east of Mudlark Landing.
      Turn off at the schoolhouse with a tree through its roof." It is signed Leonie Crewe.
    leads_to: [stop-1]
  - id: opening-far-clue
    name: A bearing on the radio
    text: >-
      Someone called "she's down" a minute before she was. The bearing points to the wreck of the Patient
      Heron, some 104 km out of Mudlark Landing to the south. The clerk has flown over the spot, and remembers
      a tail fin standing like a gravestone.
    leads_to: [secret]
  - id: stop-1-near-clue
    name: Talking in class
    text: >-
      "Crewe said, 'Somebody must go to the wreck of the Patient Heron in the morning.' That is where
      the ship came down and the night shift refuses to work. For geography, note that it is 104 km to
      the south of Mudlark Landing, and has a tail fin standing like a gravestone."
    leads_to: [secret]
  - id: stop-1-far-clue
    name: The blackboard
    text: >-
      Under the smears is a route to the Breaker's Yard, some 112 km out of Mudlark Landing to the east,
      and a bad drawing of a gate made from two rocket nozzles.
    leads_to: [lair]
  - id: secret-near-clue
    name: Where the recorder went
    text: >-
      Ibarra watched them cut it out. "It's armoured, so they need the big furnace at the Breaker's Yard,
      112 km east of Mudlark Landing. You'll see the gate made from two rocket nozzles."
    leads_to: [lair]
  - id: the-lever
    name: The hound
    text: >-
      Crewe's old hound did not run away. The night guards dumped it for barking, and a farmer outside
      Mudlark Landing has it safe. It answers to Duchess.
    leads_to: [lair-turn]
  - id: the-back-way
    name: A back way in
    text: >-
      There is a way into the Breaker's Yard that nobody guards: a scrap conveyor, which tips out in the
      sorting bay (room 2).
    leads_to: [lair-back]
  - id: the-truth
    name: The pilot's statement
    text: >-
      "She handled light, so I opened a case. I called Thoru to say the cargo was wrong. She said, 'I
      am so sorry,' and then the line blew. It is all on the recorder." Ibarra will say so to Thoru's
      face, at the Breaker's Yard.
    leads_to: [lair-event-3]
random_events:
  - id: on-the-road
    name: On the road
    chance: 50
    hours: 5.0
    table: On the road
  - id: patrol
    name: Crewe's patrol
    chance: 25
    settings: [stop-1, secret]
    text: The salvagers have noticed the party.
    event: ambush
    once: true
  - id: rounds
    name: The guard's rounds
    hours: 0.5
    settings: [lair]
    text: >-
      A guard comes by on the rounds. Hide, or pass a Personality check; otherwise Thoru is warned.
tables:
  - name: On the road
    once: true
    rows:
      - text: >-
          A hull plate from the Patient Heron stands upright in the ground. It has been blown outwards.
      - text: Thoru calls, all sympathy, and offers each of the party 140 Cr to go home.
      - text: The track has grown shut since yesterday. Cutting through takes [[1d3]] hours.
      - text: >-
          A flock of mimics flies over, repeating tonight's password at the Breaker's Yard.
      - text: >-
          A grove of fruit that the guidebook calls safe, and for once is right. An hour's rest here is
          as good as five.
      - text: >-
          A ford is in flood. Wait two hours, or pass a Strength check to get a line across.
      - text: Mbeki calls for news, and can have one piece of common gear dropped by drone.
      - text: >-
          A drone marked with a broken cog passes over. Unless the party hides or downs it, Thoru is warned.
      - text: >-
          A pedlar on a three-wheeler sells anything small at double price, and has heard that Thoru is
          in a hurry.
      - text: >-
          The crawler throws a track. A Logic check mends it in one hour, and failure in three.
cast:
  - id: patron
    name: Juno Mbeki
    purpose: 'The patron: the engineer of the Patient Heron.'
    motive: >-
      She missed the flight through a sudden fever, and feels she should have been aboard.
    look: Human. Has a cough that comes on before bad news.
    reaction: >-
      Blunt and sleepless. She does not know that the fever came in a drink from Thoru.
  - id: villain
    name: Thoru Stormfoe
    purpose: >-
      The villain: a shipowner. When the inquiry closes, Thoru collects the insurance and melts the evidence.
    motive: The line has been in the family for four generations, and will not end with her.
    look: Yazirian. Has an old burn on one hand, and rubs it when thinking.
    reaction: Gracious and sorrowful. Offers double the party's pay before offering violence.
  - id: pilot
    name: Lazlo Ibarra
    purpose: The pilot, believed dead.
    motive: To live long enough to learn who did it.
    look: Human. Wears a coat that was made for somebody larger.
    reaction: Has a splinted leg and a flare pistol. Trusts nobody sent by Mbeki.
  - id: lieutenant
    name: Leonie Crewe
    purpose: >-
      A big-game hunter, who runs the salvagers for Thoru and holds the way into the Breaker's Yard.
    motive: Has shot one of everything on Monsoon, and is bored.
    look: >-
      Human. Is spotlessly clean, whatever the weather. Known by a necklace of teeth, and dog hair on
      everything.
    reaction: Lazy and deadly. Cares for nothing but an old, half-blind hound.
  - id: gang
    name: Salvager
    purpose: Thoru's rank and file, met on the road and at the Breaker's Yard.
    motive: They follow Thoru, and take their daily orders from Crewe.
    look: Each wears a broken cog somewhere.
    reaction: >-
      They give up or run when half are down. They rob or lock up a beaten party, and do not kill.
  - id: robot
    name: Cutting robot
    purpose: Does the work that the salvagers cannot be trusted with.
    look: Old and much patched, with a broken cog stencilled over its maker's name.
    reaction: Follows its orders to the letter. It stops attacking anyone who lies still.
  - id: beast
    name: Mottled snatcher
    purpose: The chief danger of the Green Deep.
    look: Long-limbed and mossy. It hangs overhead, and imitates voices.
    reaction: It wants an easy meal, and makes off once badly hurt.
special_rules:
  - id: clock
    name: The clock
    text: >-
      The party has 40 hours from the briefing. The crawler crosses a hex in half an hour. Visiting every
      setting takes about 31 hours, with two at each and ten of sleep after every ten on the move. When
      time runs out, the inquiry blames Ibarra, and Thoru is paid. Proof that comes later clears the name,
      but Thoru has left the planet and the pay is halved.
  - id: warnings
    name: Warnings
    text: >-
      Keep count each time that Thoru is warned. At one, checks to slip into the Breaker's Yard or bluff
      a way in are at -10. At two, Thoru cannot be surprised. At three, Thoru hurries, and the clock loses
      five hours. A party that loses a fight wakes five hours later, locked up at the Breaker's Yard,
      with its gear in the next room.
  - id: story-rule
    name: Weight of evidence
    text: >-
      Count what the party can show: the fuel line, a sample of the tap water, the living pilot, the recorder,
      the true manifest. Each piece after the first gives +10 to sway anyone about the case, at most twice
      over. With three, the insurers add 140 Cr to each share.
  - id: local-rule
    name: The daily rain
    text: >-
      For three hours each afternoon the rain drowns all sound and halves all speed. It washes out tracks,
      and a fight during it is not heard by the rest of the salvagers.
outline: |-
  1. The Pilots' Rest at Mudlark Landing: “Uninvited mourners” and “The weather trace”. Clues lead on to Hope's End or the wreck of the Patient Heron.
  2. Hope's End: “A parting gift” and “Show your working”. Clues lead on to the wreck of the Patient Heron or the Breaker's Yard.
  3. The wreck of the Patient Heron: “The fuel line”, “The ghost” and “A voice in the trees”. Here the story turns. Ibarra landed the ship, and is alive. He is hiding in the wreck, sure that Mbeki, who missed that one flight, planted the charge. Clues lead on to the Breaker's Yard.
  4. The Breaker's Yard: in by “The open ground”, “Duchess” or “The back way”. The party wins by “Above the melt”, “The second set of books” or “A voice from the dead”.
  5. Back in Mudlark Landing, Mbeki hears the story and pays.
awards:
  pay: 210
  experience: 3
  terms: >-
    The pay is 70 Cr a day for 3 days, danger money included. Give the full experience for meeting the
    goal in time, and about half for meeting it late. Add 140 Cr each if the party also uncovers the truth
    and acts on it.
loose_ends:
  - >-
    The real cargo of the Patient Heron went to a buyer entered in the books only as Halcyon.
  - >-
    Crewe carried a key stamped with a broken cog, and it fits nothing at the Breaker's Yard.
maps:
  region-map:
    kind: wilderness
    name: The Green Deep
    riding: 16
    cells: |
      b...~~~~~~~~....ffbb
      ~~=.~~~~~~~....ff.f.
      ~.==ff~b~~~f.ffff..~
      bfff==fJbbbfffff.~~~
      fffJJ=JJJJJJfJff.~~~
      fJJJJJ==JJJJJJff..~~
      JJJJJMMMJJJJJJff.fb~
      JJJMMMMMMJJJJJfffffb
      JJJMMMMMMMJJJJfffJJJ
      MMMhMMMMMJJJJJJJJJJf
      MhhhhhMMMhJJJJJJJJJf
      MMhhhhhhhhJfJJJJJJJf
      MMMhhhhhh.ffJJJJJJff
    keys:
      - label: "1"
        name: The Pilots' Rest at Mudlark Landing
        at: [2, 1]
        note: 'Landmark: a wreath on an empty chair.'
      - label: "2"
        name: Hope's End
        at: [7, 5]
        note: 'Landmark: a schoolhouse with a tree through its roof.'
      - label: "3"
        name: The wreck of the Patient Heron
        at: [7, 11]
        note: 'Landmark: a tail fin standing like a gravestone.'
      - label: "4"
        name: The Breaker's Yard
        at: [16, 3]
        note: 'Landmark: a gate made from two rocket nozzles.'
  stop-1-map:
    kind: interior
    name: Hope's End
    cells: |
      ________________________
      ________________#####___
      __#########____##.x.##__
      __#.......######.....#__
      __+.......+,,,,L.....#__
      __#.......######.....#__
      __####+####____##...##__
      _____#,#________##L##___
      _____#,#_________#,#____
      _____#,#_________#,#____
      _____#,#_________#,#____
      _____#,#_________#,#____
      _____#,#_________#,#____
      ___###+###____##+#+####_
      ___#.c.c.#____#.......#_
      ___#c....######x.x.x..S_
      ___#c....+,,,,+......x#_
      ___#c....######x.....x#_
      ___#..cc.#____#.xxx...#_
      ___#######____#########_
      ________________________
    keys:
      - label: "1"
        name: Entrance
        at: [6, 4]
        note: Small coat pegs. A thread is stretched across at shin height.
      - label: "2"
        name: Common room
        at: [6, 16]
        note: Bedrolls, tins, and a broken cog carved in a desk.
      - label: "3"
        name: Store
        at: [18, 16]
        note: The charge, in a box of chalk.
      - label: "4"
        name: Classroom
        at: [18, 4]
        note: The teaching machine, and a blackboard that has been wiped in a hurry.
  secret-map:
    kind: interior
    name: The wreck of the Patient Heron
    look: ship
    cells: |
      ###############-------------
      #eee,,,,##.xx.######--------
      ######+###x..x#.xx.#####----
      ---#.e.e.#x...#x..x#.c.###--
      ---#c....#....#....#...c.##-
      ---#c....###+###+###.t....##
      ---#.....L,,,,,,,,,+....t..#
      ---#.e.e.##+####+###......##
      ---#.....#....#....#...c.##-
      ---#.e.e.#c...S....#.c.###--
      ######+###c...#....#####----
      #eee,,,,##....######--------
      ############+##-------------
    keys:
      - label: "1"
        name: Airlock
        at: [12, 10]
        note: Cut open from outside. A tripwire of cutlery is strung across it.
      - label: "2"
        name: Cargo hold
        at: [12, 3]
        note: Two hundred sealed cases of tap water.
      - label: "3"
        name: Galley
        at: [17, 9]
        note: One cup is still wet.
      - label: "4"
        name: Bridge
        at: [22, 6]
        note: The recorder has been cut from its bracket. The straps were unbuckled, not torn.
      - label: "5"
        name: Engine room
        at: [6, 6]
        note: The burst fuel line. Ibarra lives under the deck plates.
  lair-map:
    kind: interior
    name: The Breaker's Yard
    cells: |
      ________________________________________________
      _______________#######______##S##_______________
      __#########____#..xx.#_____##...##____#########_
      __#.......#____#....x#____##.....##___#..cc...#_
      __#c......######.x..x######.......#####.......#_
      __+.......+,,,,+.....+,,,,+.e...e.+,,,+.t....c#_
      __#c......######...x.######.......#####......c#_
      __#.......#____#.....#____##.....##___#..c.cc.#_
      __####+####____#..xx.#_____##.c.##____####+####_
      _____#,#_______#######______#####________#,#____
      _____#,#_________________________________#,#____
      _____#,#_________________________________#,#____
      _____#,#_________________________________#,#____
      _____#,#_______________________________###L###__
      _____#,#_______________________________#.....#__
      __####+####____________________________#..t..#__
      __#.......#____________________________#c....#__
      __#.......#____________________________#c....#__
      __#..x.x..#____________________________#...t.#__
      __#########____________________________#.....#__
      _______________________________________#..cc.#__
      _______________________________________#######__
      ________________________________________________
    keys:
      - label: "1"
        name: Weighbridge gate
        at: [6, 5]
        note: Every load from the Patient Heron is logged here.
      - label: "2"
        name: Sorting bay
        at: [18, 5]
        note: Heaps of hull plate give good cover.
      - label: "3"
        name: Canteen
        at: [6, 17]
        note: A rota shows who is where.
      - label: "4"
        name: Robot workshop
        at: [30, 5]
        note: The cutting robot recharges here.
      - label: "5"
        name: Office
        at: [42, 5]
        note: Four family portraits. The true manifest is in the computer.
      - label: "6"
        name: Furnace hall
        at: [42, 17]
        note: The recorder hangs in a skip above the melt. Thoru has come to watch.
origin:
  seed: 0
  length: short
  facts:
    themes/ids: information
    party/trained: none
    plot/id: black-box
    world/id: jungle
    lieutenant/id: hunter
    patron/who: Juno Mbeki|Mbeki|she|human
    patron/look: "15"
    villain/who: Thoru Stormfoe|Thoru|she|yazirian
    villain/look: "4"
    pilot/who: Lazlo Ibarra|Ibarra|he|human
    pilot/look: "0"
    lieutenant/who: Leonie Crewe|Crewe|she|human
    lieutenant/look: "6"
    awards/danger: "2"
    beast/jungle name: mottled snatcher
    before/version: "1"
    world/planet: Monsoon
    world/port: Mudlark Landing
    world/region: the Green Deep
    gang/badge: a broken cog
    outline/stops: "1"
    stop-1/site: ghost-town
    opening/black-box name: The Pilots' Rest at <port>
    opening/mark: "1"
    stop-1/ghost-town name: Hope's End
    stop-1/mark: "1"
    secret/black-box name: The wreck of the <ship>
    secret/mark: "1"
    lair/black-box name: The Breaker's Yard
    lair/mark: "0"
    region-map/layout: "520468"
    villain/statistics: "711684"
    lieutenant/statistics: "596015"
    gang/statistics: "133824"
    robot/statistics: "585350"
    beast/statistics: "52044"
    opening-near-clue/way: "2"
    opening-far-clue/way: "1"
    stop-1-map/layout: "813272"
    stop-1-near-clue/way: "2"
    stop-1-far-clue/way: "1"
    secret-map/layout: "172043"
    secret-near-clue/way: "0"
    lair-map/layout: "965753"
    ambush/scene: "0"
    title/text: "2"
    on-the-road/chance: "3"
    patrol/chance: "1"
    rounds/chance: "0"
    tables/rows: "465432"
    local-rule/text: "1"
    loose_ends/other: "0"
    ends/0: >-
      The real cargo of the Patient Heron went to a buyer entered in the books only as Halcyon.|the Halcyon
      entry|<backer> is Halcyon, and sold that cargo on to pay for all this. The account book here names
      three more wrecks.
    ends/1: >-
      Crewe carried a key stamped with a broken cog, and it fits nothing at the Breaker's Yard.|the key
      that fitted nothing|The key opens <backer>'s strongbox. Inside are the accounts of both gangs, and
      letters from a partner who signs with a drawing of a moth.
