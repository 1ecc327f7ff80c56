names:
  - The landing beacon
  - Welcome Station
purpose: To turn the ship.
look: A lattice mast stands on a knoll, with a banner on it that says WELCOME HOME. The huts beneath are all
  packed up, and a <flyer> is tied down behind.
inhabitants: <villain>, and the rest of <gang>.
features: The wardens watch the road, and not the valley, since nobody could have walked it.
map: outpost
rooms:
  - name: Gatehouse
    say: A barrier has been decorated with paper flowers. Two thousand welcome packs are stacked behind it, each
      holding a pencil.
    note: The guard is listening to the ship's band on the radio.
  - name: Show home
    say: It has roses round the door, and is one metre deep.
    note: Behind the front wall are the wardens' water tanks.
  - name: Wardens' bunks
    say: The kit is packed and labelled. A chart on the wall scores trespassers, with a space for you.
    note: The wardens have not been told about the valley, and their seats on the <flyer> are not booked.
  - name: Generator shed
    say: A dynamo hammers away under a tin roof. Its cable goes up the mast.
    note: With the beacon dark, the ship goes round once more, which adds five hours.
  - name: Beacon room
    say: A voice is coming from the speaker, reading off heights. Children are singing behind it.
    note: <villain> is at the microphone, telling them about the sunsets.
things:
  - id: tanks
    kind: container
    name: The water tanks
    room: show
    look: They are full, and there is a lawn sprinkler.
    unlocked: true
    goods: {water: 3}
  - id: takings
    kind: container
    name: The deposit box
    room: bunks
    look: It is labelled SEED POTATOES.
    level: 2
    money: 4
  - id: beam
    kind: computer
    name: The beacon's computer
    room: beacon
    look: It holds one pair of numbers, and two thousand lives.
    security: 1
    files:
      - name: Landing point
        text: It can be moved to the plateau by changing one figure. The ship's pilot thanks you.
        to: [goal]
events:
  - id: agent
    name: A prospect
    kind: obstacle
    room: beacon
    say: '"Walked it? And how did you like it?" says someone hearty, picking up a rifle. "Is it not everything I said?"'
    what: <villain> has left the microphone open, and the ship can hear the fight.
    react: <villain> shoots to kill, and runs for the <flyer> if alone.
    foes: [villain, gang few]
    distance: 12
    gives: [goal]
  - id: arithmetic
    name: The wrong year
    kind: boon
    room: beacon
    needs: [cave-sum]
    say: The land agent reads the sum twice, and goes to the window. The tan has gone a curious colour.
    what: The <flyer> has been borrowed by <second>, and <villain> now needs the ship as much as anyone.
    checks:
      - approach: reason
        difficulty: easy
        why: to go through it line by line
        success: <villain> talks her down on to the plateau, beautifully.
        failure: <villain> bolts on foot, and leaves you the microphone.
        wins: [goal]
        anyway: [goal]
