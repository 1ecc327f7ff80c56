extra: true
names:
  - The Brothers of the Road
  - The Lay-by Priory
purpose: To borrow something that can pull forty tonnes home.
look: Behind a wall of old tyres, people in oily robes are singing to an engine.
inhabitants: <local>, and a dozen mechanics under vows.
features: Staying takes an hour. Without their tractor, the party must take the gang's.
onward: [lair]
people:
  local:
    role: the prior
    look: Has a dipstick for a staff.
    motive: Blessed that load as it went by, and has felt uneasy since.
    reaction: Speaks only in questions from the highway code.
    temper: joker
events:
  - id: relic
    name: The Great Tractor
    kind: boon
    say: The doors roll back. It has not been started for forty years, since nobody has been worthy.
    what: It has a water cannon, which would cool the core, and takes one foe off the last fight.
    checks:
      - approach: machine
        why: to be worthy
        success: It fires on the first turn, and the brothers fall on their knees.
        failure: It takes an hour, and a push.
        hours: 1
things:
  - id: alms
    kind: container
    name: The poor box
    look: It is for travellers in need, and is full of spare parts.
    unlocked: true
    goods: {tools: 1, ammunition: 2, water: 1}
