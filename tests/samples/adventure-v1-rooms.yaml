format: farstar-adventure
version: 1
id: ransom-1
system: frontier
title: The Heir of Rupert's Dock
themes: [rescue]
briefing: |-
  You are in Rupert's Dock on Rupert's Hole, a plain Human world of mills and wheatfields, which has heard all the jokes. Adaeze Moreau, nineteen years old and heir to the water company, was dragged from a party four nights ago. The first ransom note was almost polite. The second asked ten times as much, gave 25 hours from now, and came with a bloodied sleeve. It is signed by the pirate Kagrah Frostfoe, who has never yet returned a hostage, and who is not even hiding. The pirate's ship is on the landing field, under a foreign flag that Star Law may not touch. Lucia Moreau would like you to touch it.

  The fee is 180 Cr each, and if you are caught, nobody has heard of you.
before: |-
  Adaeze staged the kidnapping with a student friend, Hobnar Buroon, to raise money for the dry villages, whose wells the company shut off. They hired some rough types to make it look real. The rough types told Kagrah Frostfoe, who made it real.

  The plan: Kagrah will take the ransom aboard, lift off, and put the hostage out of the airlock at the first quiet moment.

  The twist: The victim planned the crime. Kagrah holds Adaeze's signed plan, and has convinced her that home means prison, so she may not want to be rescued.
goal: Bring Adaeze Moreau off the ship alive before she lifts.
obstacles: >-
  A ship with one door, and the kidnappers behind it; Dobgan Hulumo, who hears everything; a hostage who
  will not come; and a pirate who has scuttled two ships sooner than lose them.
start: opening
settings:
  - id: opening
    name: The house on the hill
    purpose: The party takes the job, and finds that the first note was odd.
    when: At the start, with 25 hours on the clock.
    look: >-
      The party decorations are still up. The ransom is stacked on the dance floor, in small notes, as
      high as your waist.
    inhabitants: >-
      Lucia Moreau (the owner of the water company), and servants who have been told not to cry.
    features: >-
      The ship can be seen from the terrace, with a telescope that has been left pointing at it.
    leads_to: [squat, lair]
  - id: squat
    name: The old tram shed
    purpose: To learn whose idea it was, and what will make Adaeze come home.
    when: Whenever the party is led here, or thinks to come.
    look: >-
      Banners hang from the rafters, over a duplicator and a great many unwashed mugs. Somebody has just
      gone out of the back window.
    inhabitants: Hobnar Buroon (a student of economics), halfway up a drainpipe.
    features: The students will hide, feed or impersonate anybody, if it is put to a vote.
    leads_to: [lair]
  - id: lair
    name: The Finders Keepers
    purpose: To reach the brig, and bring the hostage out.
    when: Whenever the party is led here, or thinks to come.
    look: >-
      She squats in the middle of a painted circle, black and patched, with frost on her tanks. One lamp
      burns over one door.
    inhabitants: >-
      Kagrah, Dobgan, the rest of the kidnappers, the jailer robot and Adaeze Moreau (the hostage).
    features: The doors are airtight, and any of them can be sealed from the bridge.
    map: lair-map
    key: "1"
rooms:
  - id: lair-room-1
    name: Airlock
    setting: lair
    key: "1"
    read_aloud: >-
      Somebody has painted WIPE YOUR FEET over a row of bullet holes. A stool stands by the inner door.
    notes: One of the kidnappers sits here, and expects only the ransom.
  - id: lair-room-2
    name: Cargo hold
    setting: lair
    key: "2"
    read_aloud: >-
      Other people's luggage is piled to the roof, with the labels still on. A space has been swept, just
      the size of the ransom.
    notes: There are forty-one suitcases. None of the owners came home.
  - id: lair-room-3
    name: Captain's cabin
    setting: lair
    key: "3"
    read_aloud: It is as neat as a nun's. There is a bed, a safe, and a little stand for rings.
    notes: The signed plan is in the safe.
  - id: lair-room-4
    name: Bridge
    setting: lair
    key: "4"
    read_aloud: >-
      The seats are patched with tape. The countdown has been chalked on the windscreen, and is being
      kept up to date.
    notes: Dobgan is here, sitting in the captain's chair while nobody is looking.
  - id: lair-room-5
    name: Ladder well
    setting: lair
    key: "5"
    read_aloud: >-
      Rungs go down into a smell of oil and cabbage. The third is brighter than the others.
    notes: The third rung is a switch.
  - id: lair-room-6
    name: Engine room
    setting: lair
    map: lair-lower-map
    key: "6"
    read_aloud: >-
      The pumps stand in a row like cattle. Something has been strapped to the main fuel line, and has
      a bow tied on it.
    notes: The captain carries the trigger, and will use it if cornered.
    stairs: [lair-room-5]
  - id: lair-room-7
    name: Bilge
    setting: lair
    map: lair-lower-map
    key: "7"
    read_aloud: >-
      Black water slops under a grating. Names have been scratched on the wall, each with a date.
    notes: A drain hatch here opens only from inside, and is a way out for one at a time.
  - id: lair-room-8
    name: Brig
    setting: lair
    map: lair-lower-map
    key: "8"
    read_aloud: >-
      Behind the bars are a bunk and a bucket. Someone in evening dress is sitting with their back to
      you.
    notes: The jailer robot stands outside, holding the supper tray.
events:
  - id: opening-sleeve
    name: The sleeve
    kind: puzzle
    setting: opening
    read_aloud: >-
      It has been put in a silver dish, since nobody could think what else to do with it.
    elements: The blood is real, and so is the tiny writing inside the cuff.
    checks:
      - what: LOG
        why: to read the stain (or use Diagnosis)
        success: >-
          It is from a nosebleed, and two days old. Adaeze is not badly hurt, and has written "brig, below".
        failure: It is blood. You do not find the writing.
  - id: opening-lawn
    name: The flower bed
    kind: puzzle
    setting: opening
    read_aloud: >-
      This is where they dragged Adaeze over the wall. The gardener has kept everyone off it.
    elements: Nobody was dragged.
    checks:
      - what: INT
        why: to read the marks (or use Tracking)
        success: Adaeze gave the kidnappers a leg up.
        success_leads_to: [opening-notes]
        failure: There were four of them, or five.
  - id: squat-pipe
    name: Point of order
    kind: excitement
    setting: squat
    read_aloud: >-
      The drainpipe comes away from the wall, slowly, with someone on it. "I can explain," the someone
      says, going past.
    elements: >-
      Hobnar has been beaten once by the kidnappers already, and takes the party for more of them.
    cast: [friend]
    checks:
      - what: STR
        why: to catch her
        success: Hobnar tells you everything, from your arms.
        success_leads_to: [squat-truth]
        failure: You break the fall, for 1d10 damage, and are told everything.
        failure_leads_to: [squat-truth]
        failure_damage: "1d10"
  - id: lair-mate
    name: The captain's chair
    setting: lair
    room: lair-room-4
    read_aloud: >-
      "Four of you, or thereabouts," says someone in the big chair, without turning round. "One has a
      stone in a boot."
    elements: Dobgan has not yet rung the alarm, and is waiting to hear an offer.
    reactions: >-
      Promised the ship, Dobgan takes the crew for a drink. Against a party of this strength, only the
      leader fights.
    cast: [lieutenant, gang]
    checks:
      - what: PER
        why: to talk about promotion
        success: Dobgan finds something to do outside.
        failure: Dobgan has heard better, and rings.
        avoids_fight: true
    foes:
      - who: lieutenant
        distance: 6
  - id: lair-hostage
    name: I am not coming
    kind: puzzle
    setting: lair
    room: lair-room-8
    read_aloud: >-
      "Go away," says the back. "Tell them that I was very brave, and you were too late."
    elements: >-
      Adaeze comes at once if the paper is burned in front of her, or on hearing what is planned for 200
      km.
    cast: [heir]
    checks:
      - what: INT
        why: to find what Adaeze needs to hear (or use Empathy)
        success: Adaeze gets up, and asks for something to hit people with.
        failure: Adaeze has to be carried, and it takes two hours to get that far.
        failure_hours: 2.0
    leads_to: [lair-captain]
  - id: lair-captain
    name: One threat
    setting: lair
    room: lair-room-5
    read_aloud: >-
      Somebody is sitting on the top rung, turning a ring. In the other hand is a small box with a button.
      "I shall count three," says the captain. "I do not usually get to two."
    elements: >-
      If the charge has been seen to, the button only clicks. If not, it starts a fuse of twenty turns.
    reactions: >-
      Kagrah fights to the end, and aims at the hostage when it is near. Against a party of this strength,
      only the leader fights.
    cast: [villain, gang]
    foes:
      - who: villain
        distance: 6
    leads_to: [goal]
  - id: lair-drain
    name: By the drain
    kind: boon
    setting: lair
    room: lair-room-7
    read_aloud: >-
      With the paper in ashes, the hostage is a different person, and points out a hatch under the water.
    elements: >-
      It comes out beneath the ship, three metres from the painted line and the Star Law ranger beyond
      it.
    checks:
      - what: STA
        modifier: 10
        why: to hold your breath
        success: Everyone is outside before the captain knows.
        success_leads_to: [goal]
        failure: Everyone is out, half drowned, and the ship lifts with the captain in her.
        failure_leads_to: [goal]
  - id: strike
    name: A second sleeve
    read_aloud: >-
      A messenger hands you a small, damp parcel, and steps back. So does everyone else in the street,
      but for three or four.
    elements: >-
      The parcel holds the other sleeve, and a list of the party's names. Kagrah likes to thin out rescuers
      early.
    reactions: They want to leave one of the party hurt, as a message, and then go.
    cast: [gang]
    checks:
      - what: LDR
        why: to send a message back
        success: They take it, and walk away a little fast.
        failure: They have brought their own.
        avoids_fight: true
    foes:
      - who: gang
        count: 2
        distance: 10
  - id: too-late
    name: Lift-off
    kind: excitement
    read_aloud: >-
      Every window in town begins to buzz. A light climbs from the landing field, and a single dancing
      shoe comes down in the street.
    elements: >-
      Moreau has paid. The fuel tender goes up in an hour, and its pilot can be persuaded.
clues:
  - id: opening-notes
    name: An inside job
    text: >-
      The first note was written in this house, and Adaeze left willingly. A student called Hobnar Buroon
      was in on it, and lives at the old tram shed.
    leads_to: [squat]
  - id: squat-truth
    name: Whose idea it was
    text: >-
      "It was for the dry villages. We wrote it all down, and Adaeze signed it, and now the captain has
      it in the safe. Adaeze thinks that it means twenty years. Nobody will get her off that ship while
      that paper exists."
    leads_to: [lair]
  - id: lair-paper
    name: The signed plan
    text: >-
      Four pages, with a diagram and a budget. It is the only evidence against Adaeze, and it burns well.
    leads_to: [lair-drain]
random_events:
  - id: on-the-way
    name: Meanwhile
    chance: 50
    hours: 5.0
    table: Meanwhile
countdowns:
  - id: deadline
    name: The ship lifts
    amount: 25
    text: >-
      The ransom goes aboard and the ship lifts. She must refuel in orbit, which gives a last chance by
      shuttle, for half pay.
    event: too-late
    stopped_by: [goal]
  - id: villain-strikes
    name: The other side makes a move
    amount: 9
    secret: true
    text: Play it at the next pause, wherever the party is.
    event: strike
    stopped_by: [goal]
  - id: villain-warned
    name: The villain is warned
    amount: 3
    unit: times
    secret: true
    text: >-
      Kagrah knows who is coming, and hurries. Take a fifth of what is left off the deadline.
tables:
  - name: Meanwhile
    once: true
    rows:
      - text: >-
          The parent of an earlier hostage has come a long way to stand at the fence, and can draw the
          lower deck from a letter.
      - text: >-
          An insurer from Streel offers to pay the party not to go, since a dead hostage comes cheaper
          than a damaged field.
      - text: One of the kidnappers is at the pawnshop, with a pair of dancing shoes.
      - text: >-
          The ship has ordered fuel for a long voyage, and rations for one fewer than she has aboard.
      - text: >-
          A Star Law ranger is sitting just outside the painted line round the ship, and says that it
          would be a pity if someone were to chase a suspect across it.
      - text: >-
          A delegation from the dry villages has had an unsigned promise of a great deal of money, and
          wants to know whom to thank.
cast:
  - id: patron
    name: Lucia Moreau
    purpose: 'The patron: the owner of the water company.'
    motive: Cannot remember when they last spoke without shouting.
    look: Human. Signs things while talking, and has signed the tablecloth.
    reaction: >-
      Gives orders, and then says please. Told the truth, she is silent, and then asks about the dry villages.
  - id: villain
    name: Kagrah Frostfoe
    purpose: >-
      The villain: a pirate captain. Kagrah will take the ransom aboard, lift off, and put the hostage
      out of the airlock at the first quiet moment.
    motive: A name for never giving anything back is worth more than any one ransom.
    look: Torn-winged Yazirian. Wears a hostage's ring on every finger that will take one.
    reaction: Soft-spoken and attentive. Makes one threat, and carries it out.
    attitude: hostile
    statistics:
      id: villain
      system: frontier
      name: Kagrah Frostfoe
      stats:
        STR: 40
        STA: 40
        DEX: 55
        RS: 55
        INT: 55
        LOG: 55
        PER: 50
        LDR: 50
      choices:
        race: yazirian
      skills:
        gyrojet: 3
        melee: 2
      gear:
        gyrojet-pistol: 1
        pistol-jetclip: 3
        sword: 1
        military-skeinsuit: 1
  - id: lieutenant
    name: Dobgan Hulumo
    purpose: "The lieutenant: the ship's mate, who leads the kidnappers."
    motive: Is owed a ship by Kagrah, and has been for six years.
    look: Slate-grey Dralasite. Goes barefoot, so as to feel who is walking where.
    reaction: Says nothing, and is behind you. Can be bought with the captain's chair.
    attitude: wary
    statistics:
      id: lieutenant
      system: frontier
      name: Dobgan Hulumo
      stats:
        STR: 50
        STA: 50
        DEX: 40
        RS: 40
        INT: 45
        LOG: 45
        PER: 45
        LDR: 45
      choices:
        race: dralasite
      skills:
        projectile: 2
        melee: 1
      gear:
        automatic-pistol: 1
        pistol-bulletclip: 3
        sword: 1
  - id: heir
    name: Adaeze Moreau
    purpose: The hostage.
    motive: To have done one thing that was not bought for her.
    look: Human. Is still in party clothes, less one sleeve.
    reaction: Ashamed, and so very rude.
    attitude: wary
  - id: friend
    name: Hobnar Buroon
    purpose: A student of economics.
    motive: To get Adaeze back without anyone's finding out whose idea it was.
    look: Three-legged Dralasite. Has a black eye, and a leaflet for every occasion.
    reaction: Bolts, and then confesses in footnotes.
  - id: gang
    name: Kidnapper
    purpose: One of the kidnappers.
    look: >-
      Spacer's tattoos, among them a coiled blue eel, and boots taken from someone else.
    reaction: Unless a scene says otherwise, they give up or run when half are down.
    attitude: hostile
    statistics:
      id: gang
      system: frontier
      name: Kidnapper
      stats:
        STR: 55
        STA: 45
        DEX: 35
        RS: 35
        INT: 40
        LOG: 40
        PER: 40
        LDR: 40
      choices:
        race: dralasite
      skills:
        projectile: 1
        melee: 1
      gear:
        automatic-pistol: 1
        pistol-bulletclip: 3
        chain: 1
  - id: robot
    name: Jailer robot
    purpose: On the other side, for as long as its orders say so.
    look: It came with the ship, and still wishes the prisoners a pleasant voyage.
    reaction: Follows its orders to the letter. It stops attacking anyone who lies still.
    attitude: hostile
    statistics:
      id: robot
      system: frontier
      name: Jailer robot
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
      programming: {}
things:
  - id: opening-diary
    name: The hostage's study computer
    kind: computer
    look: It is covered in stickers about the dry villages.
    files:
      - name: Essay, draft 3
        text: '"We have your child" (too blunt?). Ask Hobnar how to spell "unmarked".'
        leads_to: [opening-notes]
    setting: opening
  - id: lair-rung
    name: The third rung
    kind: alarm
    look: A wire runs from it, behind the pipes.
    sets_off: [villain-warned, lair-jailer]
    setting: lair
    at: [15, 13]
    room: lair-room-5
  - id: lair-safe
    name: The captain's safe
    kind: container
    level: 2
    look: It has been stolen at least twice, and has three makers' plates.
    strength: safe
    credits: 300
    setting: lair
    at: [11, 1]
    leads_to: [lair-paper]
    room: lair-room-3
  - id: lair-helm
    name: The ship's computer
    kind: computer
    look: It has been told that it is a hospital ship.
    security: 1
    programs:
      - name: Installation Security
        controls: [lair-rung, lair-bars]
    files:
      - name: Orders for departure
        text: Ransom aboard. Lift. At 200 km, clean out the brig.
    setting: lair
    at: [2, 9]
    room: lair-room-4
  - id: lair-charge
    name: The scuttling charge
    kind: charge
    level: 2
    look: There is enough Tornadium to move the landing field.
    reveals: The trigger in the captain's pocket is now a lighter.
    setting: lair
    map: lair-lower-map
    at: [5, 4]
    room: lair-room-6
  - id: lair-bars
    name: The brig door
    look: It has been opened from inside with a spoon, and shut again.
    setting: lair
    map: lair-lower-map
    at: [6, 6]
    room: lair-room-8
  - id: lair-jailer
    name: The jailer robot
    kind: robot
    level: 2
    look: It has a tray in two hands, and a truncheon in the others.
    model: security
    mission: See that the passenger has everything, and stays
    setting: lair
    map: lair-lower-map
    at: [13, 6]
    room: lair-room-8
special_rules:
  - id: shape-rule
    name: Casing the place
    text: >-
      The party may go to the Finders Keepers at once, but each visit elsewhere takes about three hours
      and buys a way past something. Show the players the clock, and let them plan. Inside, go room by
      room on the map. A party that loses a fight wakes two hours later in a locked room there, with its
      gear next door.
  - id: story-rule
    name: A ship is a drum
    text: >-
      Every shot and every dropped spanner is heard all over the hull. Any fight aboard warns Kagrah once,
      unless the pumps are running, as they do for the first ten minutes of each hour.
  - id: warnings
    name: Warnings
    text: >-
      Step the counter “The villain is warned” each time that it happens. After one warning, checks to
      slip or bluff past the kidnappers are at -10. After two, Kagrah cannot be surprised.
outline: |-
  A site to break into. The friend has the truth and the chandler has a way aboard. On the ship the party must deal with the scuttling charge before it is noticed, and then talk Adaeze into leaving. Kagrah is between the brig and the door.

  1. The house on the hill: “The sleeve” and “The flower bed”.
  2. The old tram shed: “Point of order”.
  3. The Finders Keepers: “The captain's chair”, “I am not coming”, “One threat” and “By the drain”.

  Moments for specialists:

  - Computers: “The hostage's study computer” and “The ship's computer”.
  - Robots: “The jailer robot”.
  - Locks and machines: “The third rung”, “The captain's safe” and “The brig door”.
  - Explosives: “The scuttling charge”.
  - Science and the wild: “The flower bed”.
  - Medicine: “The sleeve”.
  - Reading people: “I am not coming”.
awards:
  pay: 180
  experience: 3
  terms: >-
    The pay is 60 Cr a day for 3 days, danger money included. Give the full experience for meeting the
    goal in time, and about half for meeting it late. Add 120 Cr each if the party also uncovers the truth
    and acts on it.
loose_ends:
  - >-
    One of the captain's rings belonged to a hostage who is supposed to have come home safely.
  - The ship's foreign papers are perfectly genuine, and were signed last week.
maps:
  lair-map:
    kind: interior
    name: The Finders Keepers
    look: ship
    cells: |
      ----------#########----------
      -------####.......####-------
      -----###.............###-----
      ----##.................##----
      ----#...................#----
      --#####.................###--
      --#.c.##...............##.#--
      -##....##..####+##....##..##-
      -#......####,,,,,##.###....#-
      ##c...t..##,,,,,,,###.x....##
      #.......##,,#####,,##.......#
      #c......#,,##...##,,#.....x.#
      #.....c##,,#>....#,,##x.....#
      #......+,,,#c....L,,,+......#
      #.....c##,,#.....#,,##x.....#
      #.t.....#,,##.c.##,,#.......#
      #......c##,,#####,,##.......#
      ##c......##,,,,,,,##..x....##
      -#......####,,,,,####......#-
      -##....##..###+###..##....##-
      --#...##.............##.x.#--
      --#####...............#####--
      ----#...................#----
      ----##.................##----
      -----###.............###-----
      -------####.......####-------
      ----------####+####----------
    keys:
      - label: "1"
        name: Airlock
        at: [14, 22]
      - label: "2"
        name: Cargo hold
        at: [24, 14]
      - label: "3"
        name: Captain's cabin
        at: [15, 4]
      - label: "4"
        name: Bridge
        at: [4, 13]
      - label: "5"
        name: Ladder well
        at: [14, 13]
  lair-lower-map:
    kind: interior
    name: The Finders Keepers, below
    look: ship
    cells: |
      ###+###--------
      #.....#--------
      #e...e####-----
      #e...e#..###---
      #>....#..b.###-
      ###+###b.....##
      #,,,,,L.......#
      ####+##......##
      #.....#b...###-
      #x....#..###---
      #x....####-----
      #..xx.#--------
      #######--------
    keys:
      - label: "6"
        name: Engine room
        at: [3, 2]
      - label: "7"
        name: Bilge
        at: [3, 9]
      - label: "8"
        name: Brig
        at: [9, 6]
origin:
  seed: 1
  length: short
  facts:
    themes/ids: rescue
    party/specialists: '{}'
    edition/number: "2"
    plot/id: ransom
    world/planet: Rupert's Hole
    world/id: ice
    patron/who: Lucia Moreau|Moreau|she|human
    villain/who: Kagrah Frostfoe|Kagrah|he|yazirian
    villain/build: torn-winged
    lieutenant/who: Dobgan Hulumo|Dobgan|she|dralasite
    lieutenant/build: slate-grey
    heir/who: Adaeze Moreau|Adaeze|she|human
    friend/who: Hobnar Buroon|Hobnar|she|dralasite
    friend/build: three-legged
    awards/danger: "1"
    world/corp: Streel
    before/version: "0"
    world/rival: Pan-Galactic
    beast/ice name: drift stalker
    gang/use: a coiled blue eel
    opening/ransom name: The house on the hill
    squat/ransom name: The old tram shed
    lair/ransom name: The Finders Keepers
    villain/statistics: "61458"
    party/villain edge 61458: "2"
    lieutenant/statistics: "648569"
    party/lieutenant edge 648569: "1"
    gang/statistics: "71291"
    robot/statistics: "966170"
    lair-map/layout: "387355"
    lair-lower-map/layout: "680468"
    party/lieutenant and gang few at 6 272873721: "0"
    party/villain and gang few at 6 3077236913: "0"
    party/gang few at 10 809501325: "2"
    title/text: "1"
    on-the-way/chance: "3"
    tables/rows: "917308"
    ends/0: >-
      One of the captain's rings belonged to a hostage who is supposed to have come home safely.|the wrong
      ring|The one who came home was a substitute, trained by <backer>, and has since inherited. The real
      one's message is here.
    ends/1: >-
      The ship's foreign papers are perfectly genuine, and were signed last week.|the pirate's papers|<backer>
      is the consul who sells them, and has a drawer of them ready made out. One is for a warship.
    ends/ally: heir
    ends/faction: the pirate brotherhood
