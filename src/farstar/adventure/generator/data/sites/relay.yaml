names: [Whisper Ridge Relay, Mast Eleven, The Ear]
marks:
  - a dish full of nests
  - a mast with a green lamp that blinks in threes
  - a fence of dead solar panels
lure: where <boss>'s messages are passed on
look: A windowless station squats under <mark>. A new cable has been run in through a hole in the wall.
inhabitants: No one living. The caretaker program, which calls itself Auntie, has had nobody to talk to for six years.
features: 'Auntie speaks from every wall and works the doors. The floor of <@battery> is live: <hurt> to cross it
  carelessly.'
map: outpost
rooms:
  Entrance: Auntie asks visitors to wipe their feet.
  Crew quarters: The beds are turned down every night. Safe rest, and a first-aid box.
  Battery store: Leaking cells. The main breaker is on the far wall.
  Radio room: A scrambler marked with <badge> has been wired into Auntie's racks.
events:
  - name: Auntie
    kind: boon
    say: '"Visitors!" says the ceiling. "The last ones put a box in my head and didn''t even stay for tea."'
    what: Auntie may not repeat messages, but loves gossip and guessing games. For an hour's company she lets slip
      <aid>.
    react: She locks the doors on anyone rude, and sulks for two hours.
    checks:
      - approach: persuade
        difficulty: easy
        why: to be good company
        success: She is delighted, and hints at everything.
        failure: She tells you in the end, but keeps you three hours.
        wins: [aid]
        anyway: [aid]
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
clues:
  near:
    name: The busy channel
    text: Most of the traffic is with <to>, <to.way>. Auntie gathers that it is <to.lure>, and that callers steer by
      <to.mark>.
  far:
    name: The midnight channel
    text: One call goes out every midnight to <to>, <to.way>. The last said, "Double the watch on <to.the-mark>."
