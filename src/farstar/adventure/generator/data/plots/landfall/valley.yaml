names:
  - Fairmeadow
  - The Town Site
purpose: To see that something is wrong with the land.
look: The grass is knee-deep and the soil is like cake. Pegs and string mark out streets. There is not a bush
  here that is taller than you.
inhabitants: The <robot>, walking the bounds. Nothing else that cannot fly.
features: There is no shade and no cover. The stream is good.
onward: [cave, stair]
events:
  - id: cliff
    name: The writing on the wall
    kind: puzzle
    say: At the valley's edge you come upon <trace>. There is another above it, older, and another above that.
    what: They are evenly spaced. <herald>
    checks:
      - approach: science
        why: to read the record
        success: It comes every <cycle>, and the last was just that long ago.
        failure: Something happens here, now and then.
        wins: [record]
  - id: bounds
    name: By-law nineteen
    kind: obstacle
    say: A striped pole strides up to you. "You are standing in the public library," it says. "Kindly leave, or
      be removed."
    what: It carries a water tank for the grass, and a map with a cave marked KEEP OFF.
    react: It removes people by throwing them.
    foes: [robot]
    distance: 12
    checks:
      - approach: robot
        why: to be entered as the library committee
        success: It gives you its water, and will carry the packs to the edge of the valley.
        failure: It finds no such committee.
        peace: true
things:
  - id: stream
    kind: container
    name: The stream
    look: It is cold and clear, and rising.
    unlocked: true
    goods: {water: 1}
clues:
  record:
    name: The record in the cliff
    text: Fairmeadow is swept by <peril> every <cycle>, and it is due. Somebody has been here before you, and
      has painted an arrow towards <at-cave>.
    to: [cave]
