shape: siege
themes: [rescue, criminals]
titles:
  - Number <number>
  - The Inspector Calls
  - Paid in Full
versions:
  - ore: blue salt
    number: Forty-One
  - ore: fire opal
    number: Nineteen
  - ore: lodestone
    number: Thirty-Six
sites: [opening, shaft, halt, lair]
gang: the company police
one: Company constable
gang_fights: civilian
robot: Tally robot
ranks:
  gang: A black helmet with <badge>, and a stick that has been used.
  robot: It has a slot for your money, and a clamp for when you have none.
briefing: People who fall into debt in <port> are offered work at Pit <number>, digging <ore>, and do not write
  home. The labour inspector <patron.full> ran up a debt on purpose, and last night the sixty miners rose and
  took the pithead. You came in with the inspector's message and the last <truck> before the road was cut. A
  judge of <state> is on the way, but will be a day and more. The owner, <villain.full>, has <gang>, and means
  there to be no witnesses in <hours> hours' time.
before: <villain.full>, the genial manager of the savings bank, chooses which customers to ruin, and sells their
  debts to a mine that <villain.he> secretly holds from <corp>. Twelve miners are still below, where the
  overseers left them.
plan: <villain> will retake the pithead, put everyone down the shaft, blow it in, and claim for the accident.
twist: One of the miners' committee, <mole.full>, has been promised a clean slate, and will open the back door
  during the second attack.
goal: 'Keep the miners alive until the judge comes: beat off the last attack, or take the owner.'
obstacles: Three attacks; sixty people with picks and no guns; twelve more underground; a traitor; and a banker
  who has done the sum.
course: The party prepares the pithead, and must choose whether to go down for the twelve. The police try the
  gate, then the back door, and then come with the owner. The ledgers in the owner's train would end it at any
  time.
countdown: The owner's last offer
hours: 18
deadline: The last attack begins. If it is beaten off, the judge finds sixty witnesses and a prisoner.
ally: patron
faction: <corp>
people:
  patron:
    role: a labour inspector
    look: Has a month's dirt, a number on the shirt, and a notebook in one boot.
    motive: Could have escaped a week ago, and gave the place to a sick child.
    reaction: Will not leave without all the others.
    attitude: helpful
  villain:
    role: a bank manager
    look: Is round and rosy, and gives sweets to children whose parents are about to be ruined.
    motive: Has never been a penny out, and is not going to start.
    reaction: Reasonable. Puts a price on everything, the party included, and carries a very expensive gun.
    fights: leader
    temper: trader
    attitude: hostile
  lieutenant:
    role: the captain of the company police
    look: Has a dented helmet, and the debt number of a former miner under one sleeve.
    motive: Got out of the pit by this road, and will not go back.
    reaction: Hard on the miners, because of it.
    fights: soldier
    temper: fighter
    attitude: hostile
  mole:
    role: the treasurer of the miners' committee
    look: Is the loudest for fighting to the end.
    motive: Has three children in the company's school.
    reaction: Goes to pieces if anyone asks after them.
rule:
  name: Heart
  text: The miners begin with 3 heart. They gain 1 when an attack is beaten or the twelve come up, and lose 1
    for each of the party who falls and each offer that goes unanswered. At 5 they take one attacker off every
    attack. At 0 they open the gate.
rumours:
  - A loudhailer reads out each miner's debt, and offers to halve it for the first ten who come out. It must be
    answered.
  - The water has been cut off. There is a tank on the roof, in full view of the rifles.
  - The judge's clerk calls to ask whether the matter could possibly wait until next week.
  - Somebody starts the song about the canary, and sixty voices take it up. The miners gain 1 heart.
  - A constable throws a note over the wall, wrapped round a clip of ammunition. It says, "My dad is in there."
  - A small girl has been keeping a list of everyone who went down and did not come up. It is longer than the
    company's.
ends:
  - text: The ledgers show a Pit <number>-B, with a wages bill and no address.
    thing: the pit with no address
    answer: It is <backer>'s, on an airless moon, and it is where the troublemakers were sent. The way there is
      in this desk.
  - text: The last ton of <ore> was bought at ten times its price, by someone who wanted only the rock that it
      came in.
    thing: the buyer of the waste rock
    answer: There are eggs in that rock, or something like eggs, and <backer> has been keeping them warm.
timers:
  - id: second-attack
    name: The back door is opened
    amount: 12
    unit: hours
    text: Unless <mole> has been found out, the party is surprised.
    event: opening-door
    stopped_by: [goal]
    secret: true
strike:
  name: Notice to quit
  kind: obstacle
  say: A line of black helmets comes up the road, beating time on its shields. One of them is carrying a paper,
    on a pole.
  what: This is the first attack. The ore tubs take one off it.
  react: They are used to people who do not hit back, and retire when one falls.
  foes: [gang few]
  distance: 40
late:
  name: Foreclosure
  kind: obstacle
  say: An armoured <truck> rolls up to the gate with a crate of <explosive> on its nose. A round, rosy person
    leans out. "I do hate to press you," the person says.
  what: This is the last attack. The mined road takes one off it, and so does each other job that is not yet
    spent.
  react: The police stop at once when the one who pays them falls.
  foes: [villain, gang many]
  distance: 30
  gives: [goal]
