suspect: engineer
names:
  - The waterworks
  - Number One Pumping Station
purpose: To question the keeper of the water.
look: A beam engine as big as a church nods over a black pool. Buckets stand under most of the pipes.
inhabitants: <engineer>, alone, as for twenty years.
features: The noise is such that everything has to be shouted. The walkways have no rails.
onward: [charity, bakery]
events:
  - id: tests
    name: Pure as the driven snow
    kind: puzzle
    say: The engineer slaps down a year of test results. They are perfect, and all in the same ink.
    what: The testing machine has a bird's nest in it. Once that is out in the open, <engineer> talks.
    guilty: <engineer> shows the party every main but the east one.
    checks:
      - approach: machine
        why: to get the tester going
        success: <engineer> watches it light up, and has to sit down.
        failure: It takes two hours to prove that it has not run for years.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The engineer's account
    text: "\"So I made them up. But I drink a pint from every main, every morning, and look at me. Last night I was
      down a manhole with the mayor's plumber.\" The plumber agrees, and is also well."
    guilty: '"So I made them up. They would not pay for a machine, would they? They will now. I flush the mains myself,
      every week. Last night I was here, alone." <engineer> is drinking from a bottle, and one cuff has been newly
      mended.'
