names:
  - The village school
  - Little Acorns
purpose: To bring in nineteen children who were left behind.
look: It is half an hour off, across open fields. Every window has a paper flower in it, and a robot is going
  round the outside, taking off the corners.
inhabitants: <teacher>, nineteen children, and one robot.
features: The children walk at half speed, in twos, and must not be frightened.
onward: [opening, scrapyard]
events:
  - id: class
    name: A nature walk
    kind: obstacle
    say: '"These people have come to take us on a walk," says the teacher, looking at you very hard. "We are going
      to see how quiet we can be."'
    what: The robot is waiting for a <truck> with nineteen small cells in it. A ditch runs most of the way home.
    foes: [robot]
    distance: 20
    checks:
      - approach: track
        why: to find a way that keeps out of sight
        success: All arrive, with some interesting leaves. The parents will now do one job for the party.
        failure: The smallest stops to wave.
        peace: true
