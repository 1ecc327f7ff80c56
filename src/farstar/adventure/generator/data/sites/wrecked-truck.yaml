names:
  - Breakneck Bend
  - The Washout
  - Axle Hill
marks:
  - a boulder split clean in two
  - a roadside shrine made of hubcaps
  - a lone pylon with no wires
lure: where one of <boss>'s <truck>s has been stuck for two days
look: Skid marks run off the track beside <mark>. A <truck> lies on its side below, with its rear wheels over a
  drop.
inhabitants: <local>, pinned in the cab. Scavengers have been circling since dawn.
features: The <truck> bears one person's weight. With two aboard it slides a metre every round, and falls on the
  fifth.
people:
  local:
    role: a driver for <gang>
    motive: Radioed for help, and heard <second> ask only whether the load was safe.
    reaction: Expects to be left to die. Changes sides for a drink of water and a splint.
events:
  - name: On the edge
    kind: excitement
    say: Metal groans, and the <truck> tilts a little further. A hand comes out of the cab window. "Don't lean
      on anything."
    what: There is time to get the driver. The map case has slid to the far end of the cab, over the drop.
    gives: [near]
    checks:
      - approach: agility
        why: to reach the map case as well
        success: You jump clear with it as the <truck> goes.
        failure: You get out with the driver and <hurt>. The case goes down with the <truck>.
        wins: [far]
  - name: A change of sides
    kind: boon
    say: The driver looks at the leg, and then at you. "They said they'd send someone. That was two days ago."
    what: Properly treated, <local> tells the party <aid>, and hands over a jacket that bears <badge>.
    checks:
      - approach: medicine
        why: to set the leg
        success: <local> can talk at once, and will testify later.
        failure: <local> faints, and it is two hours before <local.he> can talk.
        wins: [aid]
        anyway: [aid]
        hours: 2
clues:
  near:
    name: The driver's next stop
    text: "\"I was due at <to>, <to.way>. It's <to.lure>. Pull up at <to.the-mark> and flash twice.\""
  far:
    name: The map case
    text: A route has been folded and refolded until it is furry. It ends at <to>, <to.way>, with a doodle of
      <to.mark>.
