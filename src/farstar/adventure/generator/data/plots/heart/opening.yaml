names:
  - The engine house at <town>
  - The hole where it was
purpose: To see what has been taken, and how badly.
look: The biggest building in town has had its end pulled off. Inside are a great many pipes, all pointing at
  nothing. It is the first time in sixty years that the place has been quiet.
inhabitants: <patron>, and a queue of people asking how long.
features: Everything here that is worth doing takes an hour.
onward: [weigh, pass]
things:
  - id: car
    kind: vehicle
    name: The doctor's <car>
    look: It has the last full <battery> in town.
    model: car
    unlocked: true
  - id: puddle
    kind: sample
    name: A puddle under the pipes
    look: It is faintly blue, and warm.
    reveals: They did not put the rods in. The core is still running, with no cooling, and ought to have gone
      off by now. Somebody must be doing something.
events:
  - id: reserve
    name: Making it last
    kind: boon
    say: The engineer is looking at a heap of bicycles, and a fan.
    what: Staying takes an hour. If the reserve can be stretched, the town can wait while the core is brought
      home slowly.
    checks:
      - approach: machine
        why: to rig something
        success: It works, and adds three hours to the deadline.
        failure: It works for a minute.
