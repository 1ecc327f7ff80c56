format: farstar-adventure
version: 1
id: company-town-1
system: frontier
title: The Inspector Calls
themes: [rescue]
briefing: |-
  You are in Port Canopy on Verdance, a hot, wet world where the forest grows a metre a day. People who fall into debt in Port Canopy are offered work in the Strangles, and do not write home. A month ago the labour inspector Tz'tit Rakt-Tik ran up a debt on purpose, and was taken too. Yesterday a scrap of shirt reached his partner, Wobdor Emaloo, in a sack of blue salt. It says, "They know there is a spy. Closing the mine on quarter day, with us in it." That is 40 hours away. Nobody knows where the mine is, or who the Proprietor may be. Get Tz'tit out.

  The pay is 180 Cr each for 3 days, however soon you finish, and a crawler is lent for the journey.
before: |-
  Kz'trix Chak-Kor, the genial manager of the savings bank, chooses which customers to ruin, and sells their debts to a mine that he secretly owns. Sixty of them dig blue salt under the overseers. The seam is nearly finished, and he has learned that one of the sixty is an inspector.

  The plan: Kz'trix will blow in the shaft with everyone below, and claim for the accident.

  The twist: Tz'tit could have escaped a week ago, and gave the place to a sick child. He will not leave without all the others.
goal: Bring Tz'tit Rakt-Tik out alive before the shaft is blown.
obstacles: >-
  The overseers, led in the field by Adaeze Varga, a mechanic turned enforcer; the country, and the bough
  leaper that hunts there; and a clock of 40 hours. Each blunder may warn Kz'trix.
start: opening
settings:
  - id: opening
    name: Debtors' Row at Port Canopy
    purpose: The party takes the job, and finds its first leads.
    when: At the start, with 40 hours on the clock.
    learned: The way to Widow's Crossing, and with luck to the Old Air Shaft.
    look: >-
      Every third door is sealed for debt. Beyond a pawnshop window full of wedding rings is the savings
      bank, whose manager raises a hat to you.
    inhabitants: >-
      Wobdor Emaloo, porters and bailiffs, and Kz'trix Chak-Kor of the bank, who is about to go on holiday.
    features: The sacks of blue salt are stencilled with a black sun, and arrive by night.
    map: region-map
    key: "1"
  - id: stop-1
    name: Widow's Crossing
    purpose: >-
      This is where the overseers have to take everything across the gorge. The party can pick up the
      trail here, and learn what would make Varga quit.
    when: After Debtors' Row at Port Canopy. It lies 56 km north-west of Port Canopy.
    learned: >-
      The way to the Old Air Shaft, and with luck to the Prudence Mine. Also to be found, without a roll:
      A pay slip shows a month's wages, less food, air and wear on the shovel. The worker ends owing more.
    look: >-
      The ground ends at a gorge, eighty metres across. You see a bell as big as a truck, and a winch
      house with its door kicked in.
    inhabitants: >-
      Davit Eskola (the ferry keeper), stranded in the car halfway over since the overseers wrecked the
      winch behind them.
    features: >-
      The car takes one vehicle. Going round costs five hours. A net hangs under the cable, so a fall
      does only 2d10 damage.
    map: region-map
    key: "2"
  - id: secret
    name: The Old Air Shaft
    purpose: >-
      This is where the overseers have been hunting a runaway all week. Here the story turns: the party
      learns what is really going on.
    when: >-
      After Debtors' Row at Port Canopy or Widow's Crossing. It lies 72 km north of Port Canopy.
    learned: >-
      Tz'tit could have escaped a week ago, and gave the place to a sick child. He will not leave without
      all the others. The party also learns the way to the Prudence Mine.
    look: >-
      A ruined ventilation house leans against a rusted fan ten metres across. Somebody small has been
      living here on moss and drips.
    inhabitants: Sanjay Farrow (a runaway, eleven years old), hiding in the ducts.
    features: >-
      The ducts are too narrow for armour or packs. Sanjay's collar was picked with a spoon.
    map: region-map
    key: "3"
  - id: lair
    name: The Prudence Mine
    purpose: >-
      This is where the debtors dig. The story ends here, with three ways in and three ways to win.
    when: After Widow's Crossing or the Old Air Shaft. It lies 96 km west of Port Canopy.
    learned: Whatever the party has missed of the story, Kz'trix or Varga lets fall here.
    look: >-
      There are no buildings, only a white fence with nothing living near it and a hole. Wires have been
      run from the hole to a safe distance.
    inhabitants: Kz'trix Chak-Kor, Adaeze Varga, the rest of the overseers, and the tally robot.
    features: >-
      The pillars have been mined so thin that the roof groans. A grenade anywhere does 2d10 damage to
      everyone in the room.
    map: lair-map
    key: "1"
events:
  - id: opening-event-1
    name: The collection
    kind: excitement
    setting: opening
    read_aloud: >-
      Two bailiffs are loading a struggling baker into a van. As it pulls away, the back door is still
      swinging.
    elements: >-
      The van belongs to the overseers. The baker has been given a travel docket, tied on like a luggage
      label.
    checks:
      - what: STR
        why: to pull the baker out of the moving van
        success: You land in a heap, with the baker.
        success_leads_to: [opening-near-clue]
        failure: The baker is gone and you take 1d10 damage, but the label is in your hand.
        failure_leads_to: [opening-near-clue]
  - id: opening-event-2
    name: The other sacks
    kind: puzzle
    setting: opening
    read_aloud: >-
      Thirty sacks came with the one that held the message. Each is sewn shut with a different number
      of stitches.
    elements: >-
      Tz'tit sewed them. Laid in the order of their numbers, the stitches count out letters.
    cast: [captive]
    checks:
      - what: LOG
        why: to read the stitches
        success: It is a place that Tz'tit glimpsed from the van.
        success_leads_to: [opening-far-clue]
        failure: Half the sacks have been sold, and two hours go in looking for them.
  - id: stop-1-event-1
    name: Hand over hand
    kind: excitement
    setting: stop-1
    read_aloud: >-
      Far out over the drop, someone in the car is waving a shirt. The wind is rising, and the cable has
      begun to sing.
    elements: >-
      The car's brake has jammed, and must be freed from the car itself. Roping the climber gives +10.
    checks:
      - what: RS
        why: to climb out along the cable
        success: The brake comes free, and Eskola is brought in talking.
        success_leads_to: [stop-1-near-clue]
        failure: >-
          The climber drops into the net for 1d10 damage, and has to start again: two hours in all.
        failure_leads_to: [stop-1-near-clue]
  - id: stop-1-event-2
    name: The keeper's thanks
    kind: boon
    setting: stop-1
    read_aloud: >-
      The keeper drinks a litre of water without stopping. "Now. Who do you want to know about?"
    elements: >-
      Eskola has overheard a great deal, including what would make Varga quit. A crate fell from the last
      load, and lies on a ledge below.
    cast: [stop-1-local]
    checks:
      - what: STR
        why: to haul up the fallen crate
        success: It holds medical supplies worth 120 Cr, and has a label.
        success_leads_to: [stop-1-far-clue]
        failure: The rope parts, and the crate is gone.
    leads_to: [the-lever]
  - id: secret-event-1
    name: The search party
    setting: secret
    read_aloud: >-
      Torches are moving round the building. "Come out, Number Nine," someone calls. "You're running up
      a bill."
    elements: Some of the overseers are about to smoke out the ducts.
    reactions: They take the party for rival bounty hunters. If one escapes, Kz'trix is warned.
    cast: [gang]
    checks:
      - what: PER
        why: to claim the bounty is yours
        success: They grumble and go, leaving their supper.
        failure: They settle it with guns.
    foes:
      - who: gang
        count: 3
        distance: 10
  - id: secret-event-2
    name: The one who got out
    kind: boon
    setting: secret
    read_aloud: >-
      Two eyes look out of a pipe. "There was only room for one in the ore sack," says a hoarse little
      voice. "It was meant to be Number Forty-One."
    elements: Sanjay has a message by heart, and a bad cough.
    cast: [child]
    checks:
      - what: LOG
        why: to ease the cough (or use Diagnosis)
        success: Sanjay gives the whole message, and draws the way out.
        success_leads_to: [the-truth, secret-near-clue, the-back-way]
        failure: It comes a few words at a time, over three hours.
        failure_leads_to: [the-truth, secret-near-clue]
  - id: wildlife
    name: A voice in the trees
    kind: excitement
    setting: secret
    read_aloud: >-
      Somebody just off the track is calling, "Over here, hurry up." It calls again, in exactly the same
      way.
    elements: >-
      The voice is Varga's, learned by the bough leaper that is waiting in the branches. One of the overseers
      fell for it, and left a purse of 30 Cr.
    cast: [beast]
    checks:
      - what: INT
        why: to look up
        success: There is time to back away, or to shoot first.
        failure: It drops on whoever leads.
    foes:
      - who: beast
        distance: 10
  - id: lair-gate
    name: The gate machine
    setting: lair
    read_aloud: >-
      Floodlights snap on. A steel shutter starts to grind down, and someone beside it unslings an enormous
      spanner.
    elements: >-
      Varga built the shutter at the Prudence Mine. It closes in three rounds, and takes two hours to
      cut through.
    reactions: Varga fights only to hold the party until it shuts.
    cast: [lieutenant, gang]
    checks:
      - what: LOG
        why: to jam the shutter (or use Operate Machinery)
        success: It sticks at waist height, and Varga goes to see to it.
        failure: It catches the meddler for 1d10 damage, and the guards open fire.
    foes:
      - who: lieutenant
        distance: 10
      - who: gang
        count: 2
        distance: 10
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-turn
    name: News from home
    kind: boon
    setting: lair
    read_aloud: >-
      The mechanic wipes both hands, very carefully, before asking you to say it again.
    elements: >-
      Varga sends the guards to look for a fault that does not exist, and puts out the lights: the party's
      next check is at +10.
    cast: [lieutenant]
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-back
    name: The back way
    kind: boon
    setting: lair
    read_aloud: It is just where you were told, and nobody is watching it.
    elements: >-
      The way in is an old air duct, which opens in the sleeping gallery (room 3). It passes Varga altogether.
    checks:
      - what: DEX
        modifier: 10
        why: to come out unheard
        success: The party has surprise in its first fight.
        failure: "The party is in, but something falls with a clang: Kz'trix is warned."
    leads_to: [lair-event-1, lair-event-2]
  - id: lair-event-1
    name: Closing the account
    setting: lair
    read_aloud: >-
      The bank manager looks up from a ledger, over half-moon glasses. "I don't believe you have an appointment."
    elements: >-
      Kz'trix will not fire the charges while still in the office (room 6). The master key to the collars
      is on his watch chain.
    reactions: Kz'trix offers loans, then threats, and then hides behind the overseers.
    cast: [villain, gang]
    foes:
      - who: villain
        distance: 10
      - who: gang
        count: 2
        distance: 10
    leads_to: [goal]
  - id: lair-event-2
    name: Paid in full
    kind: puzzle
    setting: lair
    read_aloud: >-
      "State account number and sum tendered," says the robot. Behind it, sixty red lamps are burning.
    elements: >-
      The robot in the tally room (room 5) accepts blue salt at the company store's own selling price,
      at which one sack would clear every debt.
    cast: [robot]
    checks:
      - what: LOG
        why: to enter the payment (or use Defeat Security)
        success: Sixty lamps turn green, and sixty collars fall off.
        success_leads_to: [goal]
        failure: The robot suspects fraud. When it is stopped, the collars go dead.
        failure_leads_to: [goal]
    foes:
      - who: robot
        distance: 10
  - id: lair-event-3
    name: The list behind the calendar
    kind: boon
    setting: lair
    read_aloud: The overseer runs a finger down the list, and stops at a name. "That's me."
    elements: Shown that they are to die too, the overseers will open the gates.
    checks:
      - what: LDR
        modifier: 10
        why: to keep it orderly
        success: They come up in tens, Tz'tit last.
        success_leads_to: [goal]
        failure: >-
          There is a rush for the shaft. All get out, but each of the party takes 1d10 damage, and Kz'trix
          slips away.
        failure_leads_to: [goal]
  - id: ambush
    name: The tail
    kind: excitement
    read_aloud: The same plume has hung behind you for an hour. Now it is getting closer.
    elements: Varga has sent some of the overseers to find out who the party are.
    reactions: >-
      They ram, then shoot, and give up when one falls. A prisoner knows the way to one setting not yet
      found.
    cast: [gang]
    checks:
      - what: RS
        why: to shake them off
        success: They end up in a ditch.
        failure: They force you to a stop, and it comes to a fight.
    foes:
      - who: gang
        count: 3
        distance: 10
clues:
  - id: opening-near-clue
    name: The luggage label
    text: >-
      "One baker, owing 212. Forward by way of Widow's Crossing, 56 km north-west of Port Canopy. Change
      vans at the bell as big as a truck."
    leads_to: [stop-1]
  - id: opening-far-clue
    name: The message in the stitches
    text: >-
      The stitches say that the van passed a rusted fan ten metres across. A carter knows it at once:
      that is the Old Air Shaft, 72 km north of Port Canopy.
    leads_to: [secret]
  - id: stop-1-near-clue
    name: What the keeper heard
    text: >-
      "They were arguing about the road to the Old Air Shaft. That's 72 km to the north of Port Canopy,
      where the overseers have been hunting a runaway all week. You can't miss the rusted fan ten metres
      across."
    leads_to: [secret]
  - id: stop-1-far-clue
    name: The label on the crate
    text: >-
      "For the Proprietor. Deliver to the Prudence Mine, some 96 km out of Port Canopy to the west. Unload
      at the white fence with nothing living near it, and do not sound the horn."
    leads_to: [lair]
  - id: secret-near-clue
    name: The runaway's road
    text: >-
      Sanjay counted the turns from inside the sack. They lead back to the Prudence Mine, 96 km to the
      west of Port Canopy. "It's got a white fence with nothing living near it."
    leads_to: [lair]
  - id: the-lever
    name: The clinic's letter
    text: >-
      Varga's brother was cured half a year ago, and keeps writing to ask why nobody comes. The clinic's
      bursar has been passing on only the bills.
    leads_to: [lair-turn]
  - id: the-back-way
    name: A back way in
    text: >-
      There is a way into the Prudence Mine that nobody guards: an old air duct, which opens in the sleeping
      gallery (room 3).
    leads_to: [lair-back]
  - id: the-truth
    name: The inspector's message
    text: >-
      "Tell them I am not coming without the rest. The Proprietor is Kz'trix Chak-Kor. The overseers are
      in debt too, and are on the list to be below when it blows. The list is on the wall of the office
      at the Prudence Mine, behind the calendar."
    leads_to: [lair-event-3]
random_events:
  - id: on-the-road
    name: On the road
    chance: 30
    hours: 5.0
    table: On the road
  - id: patrol
    name: Varga's patrol
    chance: 30
    settings: [stop-1, secret]
    text: The overseers have noticed the party.
    event: ambush
    once: true
  - id: rounds
    name: The guard's rounds
    hours: 0.5
    settings: [lair]
    text: >-
      A guard comes by on the rounds. Hide, or pass a Personality check; otherwise Kz'trix is warned.
tables:
  - name: On the road
    once: true
    rows:
      - text: >-
          A recruiter offers the party an easy loan. Signing is one way to be taken straight to the Prudence
          Mine, unarmed.
      - text: >-
          An old couple are searching the roads with a photograph of their son. He is Number Twelve.
      - text: The track has grown shut since yesterday. Cutting through takes [[1d3]] hours.
      - text: A flock of mimics flies over, repeating tonight's password at the Prudence Mine.
      - text: >-
          A grove of fruit that the guidebook calls safe, and for once is right. An hour's rest here is
          as good as five.
      - text: >-
          A ford is in flood. Wait two hours, or pass a Strength check to get a line across.
      - text: Wobdor calls for news, and can have one piece of common gear dropped by drone.
      - text: >-
          A pedlar on a three-wheeler sells anything small at double price, and has heard that the Proprietor
          is in a hurry.
      - text: >-
          A deserter from the overseers begs a lift, and can describe one room at the Prudence Mine.
      - text: >-
          The crawler throws a track. A Logic check mends it in one hour, and failure in three.
cast:
  - id: patron
    name: Wobdor Emaloo
    purpose: "The patron: the inspector's partner."
    motive: >-
      Begged Tz'tit not to go, and has borrowed from the savings bank to pay the party.
    look: Dralasite. Carries a dented flask, and offers it to nobody.
    reaction: >-
      Angry, so as not to be frightened. Has innocently told the bank what the loan is for.
  - id: villain
    name: Kz'trix Chak-Kor
    purpose: >-
      The villain: manager of the savings bank. Kz'trix will blow in the shaft with everyone below, and
      claim for the accident.
    motive: >-
      Sincerely believes that a debt unpaid is a kind of theft, and that he is the injured party.
    look: Vrusk. Never sits with a door behind.
    reaction: Twinkling and soft-handed. Knows what each of the party owes, and to whom.
    statistics:
      id: villain
      system: frontier
      name: Kz'trix Chak-Kor
      stats:
        STR: 35
        STA: 35
        DEX: 45
        RS: 45
        INT: 50
        LOG: 40
        PER: 40
        LDR: 40
      choices:
        race: vrusk
      skills:
        projectile: 1
      gear:
        automatic-pistol: 1
        pistol-bulletclip: 3
        nightstick: 1
        chronocom: 1
  - id: captive
    name: Tz'tit Rakt-Tik
    purpose: A labour inspector, known below as Number Forty-One.
    motive: Everyone who went down is coming up.
    look: Vrusk. Is spotlessly clean, whatever the weather.
    reaction: Half starved and wholly stubborn. Has the others organised in tens.
  - id: child
    name: Sanjay Farrow
    purpose: A runaway, eleven years old.
    motive: Promised to fetch help, and got only this far.
    look: Human. Keeps taking a pen apart and putting it together.
    reaction: Bites. Trusts anyone who knows the inspector's real name.
  - id: lieutenant
    name: Adaeze Varga
    purpose: >-
      A mechanic turned enforcer, who runs the overseers for the Proprietor and holds the way into the
      Prudence Mine.
    motive: Sends every coin to a clinic where her small brother lies ill.
    look: >-
      Human. Wears a faded ribbon from some forgotten contest. Known by a spanner as long as an arm, worn
      like a sword.
    reaction: >-
      Slow to speak, and ashamed of the work. Will do anything that keeps the money coming.
    statistics:
      id: lieutenant
      system: frontier
      name: Adaeze Varga
      stats:
        STR: 40
        STA: 40
        DEX: 40
        RS: 40
        INT: 50
        LOG: 40
        PER: 40
        LDR: 40
      choices:
        race: human
      skills:
        projectile: 1
      gear:
        automatic-pistol: 1
        pistol-bulletclip: 3
        nightstick: 1
        chronocom: 1
  - id: stop-1-local
    name: Davit Eskola
    purpose: The ferry keeper, at Widow's Crossing.
    motive: Asked Varga for the fare, and has been hanging over the gorge ever since.
    look: Human. Is always eating something out of a paper bag.
    reaction: Hoarse and furious. Remembers every load that has crossed in thirty years.
  - id: gang
    name: Overseer
    purpose: The Proprietor's rank and file, met on the road and at the Prudence Mine.
    motive: They follow the Proprietor, and take their daily orders from Varga.
    look: Each wears a black sun somewhere.
    reaction: >-
      They give up or run when half are down. They rob or lock up a beaten party, and do not kill.
    statistics:
      id: gang
      system: frontier
      name: Overseer
      stats:
        STR: 50
        STA: 40
        DEX: 40
        RS: 40
        INT: 40
        LOG: 40
        PER: 40
        LDR: 40
      choices:
        race: human
      skills:
        projectile: 1
        melee: 1
      gear:
        automatic-pistol: 1
        pistol-bulletclip: 3
        chain: 1
  - id: robot
    name: Tally robot
    purpose: Does the work that the overseers cannot be trusted with.
    look: Old and much patched, with a black sun stencilled over its maker's name.
    reaction: Follows its orders to the letter. It stops attacking anyone who lies still.
    statistics:
      id: robot
      system: frontier
      name: Tally robot
      kind: robot
      provenance: book
      stats:
        level: 1
        speed: 60
      choices:
        body: standard
        size: medium
      traits:
        - effect: note
          about: It fights only if it has been given a program for that.
  - id: beast
    name: Bough leaper
    purpose: The chief danger of the Strangles.
    look: Long-limbed and mossy. It hangs overhead, and imitates voices.
    reaction: It wants an easy meal, and makes off once badly hurt.
    statistics:
      id: beast
      system: frontier
      name: Bough leaper
      kind: creature
      stats:
        STA: 51
        attack: 65
        RS: 40
      choices:
        size: medium
        move: very-slow
      attacks:
        - name: Maw
          damage: "2d10"
        - name: Darts
          damage: "2d10"
          ranges: [5, 10, 20]
          shots: 3
special_rules:
  - id: clock
    name: The clock
    text: >-
      The party has 40 hours from the briefing. The crawler crosses a hex in half an hour. Visiting every
      setting takes about 33 hours, with two at each and ten of sleep after every ten on the move. When
      time runs out, the shaft is blown. There is air below for twenty hours, and digging the survivors
      out earns half pay.
  - id: warnings
    name: Warnings
    text: >-
      Keep count each time that Kz'trix is warned. At one, checks to slip into the Prudence Mine or bluff
      a way in are at -10. At two, Kz'trix cannot be surprised. At three, Kz'trix hurries, and the clock
      loses five hours. A party that loses a fight wakes five hours later, locked up at the Prudence Mine,
      with its gear in the next room.
  - id: story-rule
    name: The collars
    text: >-
      Every worker wears a numbered collar that does 1d10 damage each round outside the fence, unless
      its account shows paid. One can be picked in ten minutes with a Dexterity check. A character in
      a collar can go anywhere in the Prudence Mine unnoticed. Wobdor's friends add 120 Cr to each share
      if all sixty are freed.
  - id: local-rule
    name: Spore fall
    text: >-
      The trees shed spores for two hours at dawn. Anyone outside with a bare face must pass a Stamina
      check or sneeze for an hour, at -10 to hide or to persuade. The guards at the Prudence Mine stay
      indoors then.
outline: |-
  1. Debtors' Row at Port Canopy: “The collection” and “The other sacks”. Clues lead on to Widow's Crossing or the Old Air Shaft.
  2. Widow's Crossing: “Hand over hand” and “The keeper's thanks”. Clues lead on to the Old Air Shaft or the Prudence Mine.
  3. The Old Air Shaft: “The search party”, “The one who got out” and “A voice in the trees”. Here the story turns. Tz'tit could have escaped a week ago, and gave the place to a sick child. He will not leave without all the others. Clues lead on to the Prudence Mine.
  4. The Prudence Mine: in by “The gate machine”, “News from home” or “The back way”. The party wins by “Closing the account”, “Paid in full” or “The list behind the calendar”.
  5. Back in Port Canopy, Wobdor hears the story and pays.
awards:
  pay: 180
  experience: 3
  terms: >-
    The pay is 60 Cr a day for 3 days, danger money included. Give the full experience for meeting the
    goal in time, and about half for meeting it late. Add 120 Cr each if the party also uncovers the truth
    and acts on it.
loose_ends:
  - >-
    Twenty debtors were sold on to another buyer before the party came. The bill of sale bears only a
    wax seal.
  - >-
    Varga carried a key stamped with a black sun, and it fits nothing at the Prudence Mine.
maps:
  region-map:
    kind: wilderness
    name: The Strangles
    riding: 16
    cells: |
      ffffffffffJJJJJJfff.
      fffbbffffJfJJJMMhff.
      fffbbbfJJJJfJJMMJff.
      fffbb~JJJJJfJhMMhff.
      ffJb~~bJJJfhhhMhhff~
      ffJb~bJJJJJhhhhff..~
      ffJJJJJJJMMhh.....~~
      fffJJJJJMMMhh....~~~
      fffJJJJJMMMMh....~~~
      bbfJJJJMMMMMh....~~~
      ~bJJJJJMMMMMh...~~~~
      ~bJJJJJMMMMMh...~~~~
      bJJfJJJJMJMhf..~~~~~
    keys:
      - label: "1"
        name: Debtors' Row at Port Canopy
        at: [14, 10]
        note: 'Landmark: a pawnshop window full of wedding rings.'
      - label: "2"
        name: Widow's Crossing
        at: [10, 5]
        note: 'Landmark: a bell as big as a truck.'
      - label: "3"
        name: The Old Air Shaft
        at: [14, 1]
        note: 'Landmark: a rusted fan ten metres across.'
      - label: "4"
        name: The Prudence Mine
        at: [2, 7]
        note: 'Landmark: a white fence with nothing living near it.'
  lair-map:
    kind: interior
    name: The Prudence Mine
    look: cave
    cells: |
      ####################################
      ######...###########################
      #####.^...^^###.##########...^.#####
      ####........##...#^..####.^....#####
      ####...............o.####......#####
      #####.......o.....~~.####.......####
      #######..........~~~###...#^...^####
      #######.^.......~~~~....####....####
      #########..###..~~~~##########...###
      ########...###....~~##########...###
      #######...####...##############..###
      ######...######################..###
      ######..#######################..###
      ######..######################^..###
      #####......#####..############...###
      #####......####..~############.....#
      ####......#####..~~~~####..^.......#
      ..#^......#####^..~~~##...##......##
      #..........^......~^~^..####......##
      ######^....####.....########.......#
      ######....##################.^^##.##
      #######^############################
      ####################################
    keys:
      - label: "1"
        name: Shaft head
        at: [7, 17]
        note: The charges are in place.
      - label: "2"
        name: Company store
        at: [8, 4]
        note: Bread, at a week's wages a loaf.
      - label: "3"
        name: Sleeping gallery
        at: [17, 17]
        note: Sixty numbered shelves.
      - label: "4"
        name: Working face
        at: [31, 17]
        note: Tz'tit and the rest.
      - label: "5"
        name: Tally room
        at: [28, 4]
        note: The robot, and the accounts that work the collars.
      - label: "6"
        name: Office
        at: [16, 6]
        note: Kz'trix, a calendar, and the firing key.
origin:
  seed: 1
  length: short
  facts:
    themes/ids: rescue
    party/trained: none
    plot/id: company-town
    world/id: jungle
    lieutenant/id: mechanic
    patron/who: Wobdor Emaloo|Wobdor|she|dralasite
    patron/look: "3"
    villain/who: Kz'trix Chak-Kor|Kz'trix|he|vrusk
    villain/look: "2"
    captive/who: Tz'tit Rakt-Tik|Tz'tit|he|vrusk
    captive/look: "6"
    child/who: Sanjay Farrow|Sanjay|he|human
    child/look: "9"
    lieutenant/who: Adaeze Varga|Varga|she|human
    lieutenant/look: "11"
    awards/danger: "1"
    beast/jungle name: bough leaper
    before/version: "0"
    world/planet: Verdance
    world/port: Port Canopy
    world/region: the Strangles
    gang/badge: a black sun
    outline/stops: "1"
    stop-1/site: crossing
    opening/company-town name: Debtors' Row at <port>
    opening/mark: "0"
    stop-1/crossing name: Widow's Crossing
    stop-1/mark: "2"
    stop-1-local/who: Davit Eskola|Eskola|he|human
    stop-1-local/look: "13"
    secret/company-town name: The Old Air Shaft
    secret/mark: "0"
    lair/company-town name: The Prudence Mine
    lair/mark: "1"
    region-map/layout: "868552"
    villain/statistics: "61458"
    lieutenant/statistics: "648569"
    gang/statistics: "71291"
    robot/statistics: "966170"
    beast/statistics: "469080"
    opening-near-clue/way: "0"
    opening-far-clue/way: "0"
    stop-1-near-clue/way: "2"
    stop-1-far-clue/way: "1"
    party/gang 1964179893: "3"
    secret-near-clue/way: "2"
    party/beast 509243258: "1"
    lair-map/layout: "387355"
    party/lieutenant and gang 2454493958: "2"
    party/villain and gang 3267655917: "2"
    party/robot 2868805886: "1"
    ambush/scene: "1"
    title/text: "1"
    on-the-road/chance: "0"
    patrol/chance: "2"
    rounds/chance: "0"
    tables/rows: "917308"
    local-rule/text: "0"
    loose_ends/other: "0"
    ends/0: >-
      Twenty debtors were sold on to another buyer before the party came. The bill of sale bears only
      a wax seal.|the sealed bill of sale|The seal is <backer>'s. The twenty built this place, and the
      address of the barge where they are kept is here.
    ends/1: >-
      Varga carried a key stamped with a black sun, and it fits nothing at the Prudence Mine.|the key
      that fitted nothing|The key opens <backer>'s strongbox. Inside are the accounts of both gangs, and
      letters from a partner who signs with a drawing of a moth.
