names:
  - The clock shop
  - <child>'s bedroom
purpose: To get going, and learn how <child> leaves a message.
look: Two hundred clocks are ticking, and the door is off. A very small shoe is lying on the step.
inhabitants: <patron>, and the neighbours, who thought that it was a prize-giving.
features: Everything here that is worth doing takes an hour.
onward: [motel, ferry]
things:
  - id: car
    kind: vehicle
    name: The neighbour's <car>
    look: It has ribbons on it, for a wedding that can wait.
    model: car
    unlocked: true
events:
  - id: clocks
    name: All the wrong times
    kind: puzzle
    say: '"She asked to wind them before she went," says her guardian. "They let her. But she never gets them wrong."'
    what: Six clocks have been set to spell something, with each hour standing for a letter.
    checks:
      - approach: reason
        why: to read the clocks
        success: They say NORTH ROAD, and the party gains an hour.
        failure: It takes an hour, and <patron> gets it.
        hours: 1
  - id: eye
    name: Seeing double
    kind: boon
    say: The guardian keeps picking up the lunch box, and missing.
    what: It is concussion. Treated, <patron> can come, and gives <bonus> to read any of <child>'s messages.
    checks:
      - approach: medicine
        why: to treat it
        success: <patron> is in the back seat before you are.
        failure: It takes an hour.
        hours: 1
