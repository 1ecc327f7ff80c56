names:
  - The pithead
  - Pit <number>
purpose: To make ready, and to hold.
look: A winding tower stands over a walled yard. The wall was built to keep people in, so its spikes are on the
  wrong side. Sixty grey faces turn to see what help has come, and count you.
inhabitants: <patron>, <mole>, and the miners.
features: The miners will do any work, and are worth one fighter all together. Give them to a player.
onward: [shaft, halt, lair]
map: fort
rooms:
  - name: Yard
    say: Ore tubs stand on rails that slope down to the gate. The overseers' hats have been nailed up in a row.
    note: Every attack but the second comes here.
  - name: Company store
    say: A tin of beans costs a week's pay. Nobody has touched one, even now, until somebody says that they may.
    note: The back door is behind the flour, and its bolts have been oiled.
  - name: Lamp room
    say: Seventy-two hooks have sixty lamps on them. The committee is meeting under the gap.
    note: The twelve missing lamps are still below.
  - name: Powder house
    say: The walls are a metre thick and the roof is of paper. There is a good deal less on the shelves than the
      list says.
    note: The rest is already in the shaft.
  - name: Winding house
    say: A drum as tall as a house holds a kilometre of cable. The tally robot stands by it, asking everyone for
      their number.
    note: It is the last refuge.
things:
  - id: tally
    kind: robot
    name: The <robot>
    room: winding
    look: It has noted that you are late for work.
    model: security
    level: 2
    mission: Let nobody leave who owes anything
  - id: shelves
    kind: container
    name: The store's shelves
    room: company
    look: Everything has a price on it, and none of the prices is sane.
    unlocked: true
    goods: {food: 2, medicine: 2, ammunition: 2}
  - id: bolts
    kind: tracks
    name: Marks in the flour
    room: company
    look: Somebody has been to the back door and away again, several times.
    reveals: The boots are those of <mole>.
events:
  - id: tubs
    name: Rolling stock
    kind: puzzle
    room: yard
    say: Each tub holds two tonnes. An old miner looks at them, and at the slope, and at you.
    what: A job, against the first attack.
    checks:
      - approach: machine
        why: to fix the points and the brakes
        success: They wait on one lever.
        failure: One goes early, and takes <hurt> out of you on its way.
  - id: committee
    name: Any other business
    kind: puzzle
    room: lamp
    say: '"No surrender!" shouts the treasurer, for the third time, and looks at the clock.'
    what: A job, against the second attack. Found out and forgiven, <mole> gives the signal at a moment of the
      party's choosing.
    checks:
      - approach: empathy
        why: to see who is frightened of the wrong thing
        success: <mole> tells you all of it, and where the owner is.
        failure: It seems a very united committee.
        wins: [train]
  - id: road
    name: A hole in the road
    kind: puzzle
    room: powder
    say: There are nine sticks left, and a miner with seven fingers who is keen to help.
    what: A job, against the last attack. It must be laid after dark, outside the wall.
    checks:
      - approach: explosives
        why: to mine the road
        success: Nothing shows.
        failure: A rifle finds you at it, for <hurt>.
  - id: door
    name: Behind the flour
    kind: obstacle
    room: company
    say: There is a draught where there should not be one, and a line of helmets coming through it.
    what: This is the second attack. <second> leads it, and knows the place as only a miner could.
    react: Called by the old number, <second> loses a turn. Offered a hearing by the judge, <second.he> may
      stop.
    foes: [second, gang few]
    distance: 6
clues:
  train:
    name: Where the owner is
    text: <villain> is at <lair>, with every ledger, and only a few guards. The old tramway tunnel comes out
      beside it.
    to: [lair]
