names:
  - The collecting station
  - Paradise Pets, Depot Three
purpose: To reach the transmitter with proof.
look: A fence hums round a clearing. Inside are sheds, a mast, and a stack of small crates with air holes. It is
  the first place that you have been in for days where nothing is talking.
inhabitants: <villain>, the rest of <gang>, and sixty of <folk>, each in a separate box.
features: The fence does <hurt> to touch. Any of <folk> who are let out go straight to let out the others.
map: fort
rooms:
  - name: Yard
    say: Crates are stacked by the gate, labelled for six worlds. From inside one comes a small, regular
      knocking.
    note: It is counting the days.
  - name: Pens
    say: The boxes have been set so that no occupant can see or touch another. They have all faced the same way,
      even so.
    note: A charge under the floor will destroy the evidence, if an inspector comes.
  - name: Trappers' hut
    say: There are hammocks, darts and bottles. Somebody has hung a piece of <craft> over one bed, and turned it
      to the wall.
    note: It was a present to <second>, from the stock.
  - name: Grading shed
    say: A table has a ruler let into it, and a drain. A chart gives prices by colour.
    note: The dealer's notes are kept here.
  - name: Radio hut
    say: It is cool, and has a carpet. The transmitter stands between a drinks cabinet and an empty perch.
    note: <villain> is here, waiting for the hour. <patron> is listening on the Charter Office's channel.
things:
  - id: charge
    kind: charge
    name: The charge under the pens
    room: pens
    look: It is wired to a button in the radio hut.
    level: 1
    reveals: The dealer's button now does nothing.
  - id: notes
    kind: computer
    name: The dealer's stock book
    room: grading
    look: It has a link to the mast.
    security: 1
    files:
      - name: Training notes
        text: '"They ask constantly where they are being taken. Discourage this before sale." It can be sent from
          here, and is proof enough.'
        to: [goal]
  - id: strongbox
    kind: container
    name: The strongbox
    room: trappers
    look: It holds the deposits on six hundred.
    level: 2
    money: 4
    goods: {grenade: 1}
events:
  - id: dealer
    name: A closer look
    kind: obstacle
    room: radio
    say: '"Remarkable," says someone in a dreadful coat. "It has walked all that way, and it thinks that it is going
      to use my radio."'
    what: <villain> has one hand near the button for the pens, and presses it on the third turn.
    react: <villain> shoots to cripple, from habit.
    foes: [villain, gang few]
    distance: 8
    gives: [goal]
  - id: question
    name: One question
    kind: boon
    room: yard
    needs: [village-envoy]
    say: The eldest walks in at the gate, in front of all the guns, up to the nearest trapper. In a voice like a
      creaking door it says, "Where are our children?"
    what: If any <radio> is open, the mast relays it, and that is the law satisfied.
    checks:
      - approach: command
        difficulty: easy
        why: to keep everyone's finger off the trigger
        success: The trappers put down their guns, and one goes for the keys.
        failure: One fires, and whoever steps in front takes <hurt>. It has been heard.
        wins: [goal]
        anyway: [goal]
