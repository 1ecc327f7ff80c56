names:
  - The owner's train
  - The private siding
purpose: To take the owner, or the books.
look: A row of varnished carriages has been drawn up round a lawn, which has been brought along in rolls.
  Someone is playing a cello.
inhabitants: <villain>, until the last attack, and those of <gang> who are too senior to fight.
features: Every fitting has a small brass plate, saying whose it used to be.
map: outpost
rooms:
  - name: Guard van
    say: Boots are off, and a card game is on. The stakes are other people's wedding rings.
    note: They do not expect the miners to come out.
  - name: Dining car
    say: One place is laid, with nine forks. The menu has a line at the bottom for tomorrow, which says
      "Memorial luncheon".
    note: The cook is a debtor too, and will look the other way.
  - name: Counting car
    say: Ledgers line both walls, in calfskin. A plunger with a red wire stands on the desk, being used as a
      paperweight.
    note: The books are also in the computer, which has a link to the bank.
  - name: Saloon
    say: There is a fire, a cello and a bowl of sweets. Through the window there is a fine view of the pithead.
    note: <villain> is here, timing the attacks.
things:
  - id: books
    kind: computer
    name: The bank's own books
    room: counting
    look: They are the only honest thing in the place.
    security: 1
    files:
      - name: All accounts
        text: Every debt was paid off years ago. Sent to the judge and read out to the police, whose own pay is
          in here too, it ends the matter.
        to: [goal]
  - id: rings
    kind: container
    name: The stakes
    room: guard
    look: They have initials in them.
    unlocked: true
    money: 3
events:
  - id: banker
    name: An appointment
    kind: obstacle
    room: saloon
    say: The cello stops. "You have not come about a loan," says the player, and lays down the bow, and takes
      something out of the case.
    what: <villain> offers each of the party ten times its pay, and would really pay it.
    react: <villain> surrenders at the exact moment when it becomes cheaper.
    foes: [villain, gang few]
    distance: 8
    gives: [goal]
