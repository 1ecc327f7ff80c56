names:
  - Whisper Ridge Relay
  - Mast Eleven
  - The Ear
marks:
  - a dish full of nests
  - a mast with a green lamp that blinks in threes
  - a fence of dead solar panels
lure: where <boss>'s messages are passed on
look: A windowless station squats under <mark>. A new cable has been run in through a hole in the wall.
inhabitants: No one living. The caretaker program, which calls itself Auntie, has had nobody to talk to for six
  years.
features: 'Auntie speaks from every wall and works the doors. The floor of <@battery> is live: <hurt> to cross it
  carelessly.'
map: outpost
events:
  - name: Auntie
    kind: boon
    say: "\"Visitors!\" says the ceiling. \"The last ones put a box in my head and didn't even stay for tea.\""
    what: Auntie may not repeat messages, but loves gossip and guessing games. For an hour's company she lets
      slip <aid>.
    react: She locks the doors on anyone rude, and sulks for two hours.
    checks:
      - approach: persuade
        difficulty: easy
        why: to be good company
        success: She is delighted, and hints at everything.
        failure: She tells you in the end, but keeps you three hours.
        wins: [aid]
        anyway: [aid]
        hours: 3
    room: entrance
  - name: The box in the racks
    kind: puzzle
    say: A black box clings to the old equipment like a tick. A wire runs from its lid to a small red lamp.
    what: The scrambler in <@radio> logs two stations, and calls for help if opened. Throwing the breaker in
      <@battery> first gives <bonus>.
    checks:
      - approach: computer
        why: to read the log unnoticed
        success: Both stations are there.
        failure: It wipes itself after the first, and <villain> is warned.
        wins: [near, far]
        anyway: [near]
    room: radio
clues:
  near:
    name: The busy channel
    text: Most of the traffic is with <to>, <to.way>. Auntie gathers that it is <to.lure>, and that callers
      steer by <to.mark>.
  far:
    name: The midnight channel
    text: One call goes out every midnight to <to>, <to.way>. The last said, "Double the watch on
      <to.the-mark>."
rooms:
  - name: Entrance
    say: The door opens before you touch it. There is a mat, and a voice that asks you to use it.
    note: Auntie keeps the inner door shut until every foot has been wiped.
  - name: Crew quarters
    say: Four beds have been turned down, and there is a mint on each pillow. The mints are six years old.
    note: It is safe to rest here. Auntie hums.
  - name: Battery store
    say: Racks of cells weep green on to a steel floor, which is buzzing. The main breaker is on the far wall.
    note: A bed frame from the quarters makes a bridge.
  - name: Radio room
    say: Old grey racks murmur to each other. One has been forced open, and something newer has been pushed
      inside.
    note: The scrambler bears <badge>. Auntie calls it her headache.
things:
  - id: box
    kind: container
    name: The first-aid box
    room: crew
    look: It has been dusted daily.
    unlocked: true
    goods: {medicine: 1, stimulant: 1}
