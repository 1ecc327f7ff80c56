names:
  - The snare line
  - Trappers' Ride
purpose: To make a first friend.
look: A lane has been burned through the forest, dead straight. Every twenty paces there is a cage, and one of
  them is rocking.
inhabitants: One of <folk>, in a cage, and the <robot> on its rounds.
features: The lane is easy walking, and is mined with snares for anyone who leaves the middle.
onward: [village, bridge]
things:
  - id: cage
    kind: lock
    name: The cage
    look: Its catch is on the outside. The occupant has nearly finished making a tool to reach it.
    level: 1
    reveals: It climbs out, and gives you the tool, as one professional to another.
  - id: cache
    kind: container
    name: The trappers' cache
    look: A drum hangs from a branch, out of reach of animals.
    unlocked: true
    goods: {water: 1, food: 1}
events:
  - id: hurt
    name: The occupant
    kind: boon
    say: So these are <body>. This one has hurt a limb on the wire, and has already put on a splint, which it shows
      you.
    what: It is young, and wants a second opinion. Helped, it leads the party home, by way of water.
    checks:
      - approach: medicine
        why: to treat a patient of no known kind
        success: It copies everything that you did, on your finger.
        failure: It takes two hours, and it corrects you.
        wins: [guide]
        anyway: [guide]
        hours: 2
  - id: rounds
    name: Emptying the traps
    kind: obstacle
    say: Something comes down the lane with its arms spread wide, like an aunt.
    what: It collects anything that is warm and weighs under two hundred kilos, and carries it to <lair>.
    foes: [robot]
    distance: 25
    checks:
      - approach: robot
        why: to change what it collects
        success: It goes home, and starts on the trappers.
        failure: You are just the right weight.
        peace: true
clues:
  guide:
    name: A guide
    text: It takes hold of your sleeve, and pulls towards <at-village>. On the way it stops to ask you
      something. You are nearly sure that it was a question.
    to: [village]
