names:
  - The Pilots' Rest at <port>
  - Hangar Four at <port>
marks:
  - a row of caps nailed up for dead pilots
  - a wreath on an empty chair
look: The crews are holding a wake, beneath <mark>. Nobody will say the pilot's name. Two strangers by the door
  are not drinking.
features: The strangers wear <badge>. The tower's radar plot has been wiped, but a weather station printed its
  own.
events:
  - name: Uninvited mourners
    kind: excitement
    say: One of the strangers knocks over a table. In the uproar the other snatches the engineer's bag and runs
      for the yard.
    what: The bag holds <patron>'s service notes, which show that the ship was sound. The thieves belong to
      <gang>, and run rather than fight.
    checks:
      - approach: agility
        why: to bring the thief down
        success: The bag is saved, and the thief's jacket comes off in your hands.
        failure: The bag is gone and <villain> is warned, but a slip of paper flutters down.
        wins: [near]
        anyway: [near]
  - name: The weather trace
    kind: puzzle
    say: The weather clerk unrolls a metre of paper. "That spike is no thunder. And this scribble afterwards is
      somebody's radio."
    what: The trace shows a bang at high altitude, then nine minutes of controlled glide. No drunk flew that.
      The scribble is <gang>, already in position.
    checks:
      - approach: reason
        why: to take a bearing from the scribble
        success: It gives a place.
        failure: It takes two hours to learn only that they were waiting.
        wins: [far]
        hours: 2
clues:
  near:
    name: A salvager's orders
    text: "\"Get the engineer's notes. Then report to <to>, <to.way>. Turn off at <to.the-mark>.\" It is signed <second.full>."
  far:
    name: A bearing on the radio
    text: Someone called "she's down" a minute before she was. The bearing points to <to>, <to.way>. The clerk
      has flown over the spot, and remembers <to.mark>.
things:
  - id: tower
    kind: computer
    name: The tower's spare terminal
    look: It is in the corner, under a heap of coats. Somebody has left it signed in.
    level: 1
    files:
      - name: Deleted items
        text: Radar plot, <ship>, last nine minutes. Erased at the request of the owner.
inhabitants: <patron>, and the townsfolk.
