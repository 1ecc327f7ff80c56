names:
  - The assistant's room
  - The cupboard under the Great Stair
purpose: To gather the three facts that only the culprit fits.
look: It is a cupboard with a bed in it. The bed has been dragged halfway to the door, by somebody who was
  holding on to it.
inhabitants: <patron>, in the doorway, for lack of room.
features: A map of the town on the wall has a pin for every place where the effect has struck.
onward: [physics, biology, machines]
events:
  - id: pins
    name: Join the dots
    kind: puzzle
    say: The dean has been adding a pin each night. "Quite random," says the dean. "We have had it tested."
    what: It was random until <aide> vanished. The pins since then make a shape.
    checks:
      - approach: reason
        why: to take them in order
        success: It is a capital letter.
        failure: It comes to you two hours later, in a corridor.
        wins: [letter]
        anyway: [letter]
        hours: 2
  - id: cup
    name: The cocoa
    kind: puzzle
    say: A mug stands on the shelf, half full, with a skin on it.
    what: It was drugged, by somebody who waited to see it drunk and was careless while waiting.
    checks:
      - approach: medicine
        why: to tell what was in it
        success: It keeps a brain awake and a body still. Under the mug is something else.
        failure: You taste it, and lose an hour. From the floor you see something.
        wins: [dropped]
        anyway: [dropped]
        hours: 1
  - id: accusation
    name: An extraordinary meeting of the faculty
    kind: excitement
    needs: [physics-story, biology-story, machines-story]
    say: The three professors have put on their gowns. The dean takes the minutes of the last meeting as read,
      and turns to you.
    what: Let the players make their case. If they name <villain>, <effect>, and afterwards one chair is empty.
      Footsteps go down to the boilers.
    gives: [lair]
things:
  - id: floor
    kind: tracks
    name: Marks on the floor
    look: Three people came in, and four went out.
    gives: [dropped]
  - id: meter
    kind: computer
    name: The Institute's power meter
    look: It is on the wall over the bed, and has been screaming quietly.
    level: 1
    files:
      - name: Load, by hour
        text: Besides the nightly run, somebody tunes the thing every day, in <hour>.
        to: [timetable]
clues:
  letter:
    name: The letter on the map
    text: Somebody is aiming it, and is trying to tell you something. The last five pins make a <letter>.
  dropped:
    name: What the visitor dropped
    text: Whoever stood here and gave the orders left <dropped>.
  timetable:
    name: The missing hour
    text: Whoever it is must be out of sight every day in <hour>.
