names:
  - The weigh station
  - Checkpoint Nine
purpose: To get past the law, and find that the debt was paid.
look: A barrier is down across the road. Beside it is a weighbridge, pressed into the ground like a thumb tack.
inhabitants: <local>, who has been told to expect bandits.
features: The barrier can be rammed, which saves an hour and puts a <lawman> on the party's tail.
onward: [pass, convent]
people:
  local:
    role: an inspector of weights
    look: Has a peaked cap, and a rule for everything.
    motive: Was ordered to pass an overweight load, and has not been able to eat since.
    reaction: Obstructive, until asked for a professional opinion.
    temper: trader
    attitude: wary
events:
  - id: barrier
    name: Anything to declare?
    kind: obstacle
    say: '"I have to search this vehicle," says the inspector, miserably. "It takes three hours. I am to be thorough."'
    what: <local> is longing for someone to ask what happened to the weighbridge.
    checks:
      - approach: empathy
        why: to ask
        success: It all pours out. You are waved on, and may use the terminal.
        failure: You are searched, for two hours.
        hours: 2
things:
  - id: registry
    kind: computer
    name: The registry terminal
    look: It can look up any debt on <planet>.
    level: 1
    files:
      - name: <town>, account of
        text: Paid in full, on time, to the collector. The same is true of twelve other towns, all since
          abandoned.
        to: [paid]
clues:
  paid:
    name: Paid in full
    text: The town owes nothing. <villain.full> kept the money, and the order is forged. Anyone who hauls for
      <villain.him> is a thief, and does not know it.
    to: [lair]
