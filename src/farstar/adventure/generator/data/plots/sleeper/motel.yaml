names:
  - The Sleepy Traveller
  - The Kozy Kabins
purpose: To find out what <child> is planning.
look: One cabin of twelve has no windows left, and foam coming out of its chimney. They did not stay the night.
inhabitants: <local>, and a nanny robot that was left behind.
features: The party can drive straight by. Staying takes an hour.
onward: [ferry, circus]
people:
  local:
    role: the keeper of the motel
    look: Is covered in foam, and has not yet decided to move.
    motive: Was told that the child was a dangerous lunatic, and is inclined to believe it.
    reaction: Wants somebody to pay.
    temper: trader
    attitude: wary
events:
  - id: nanny
    name: Nanny knows best
    kind: obstacle
    say: It is standing in the wreckage with a hairbrush. "Somebody," it says, "is overtired." It has decided
      that it is you.
    what: <child> has been at its insides, and has hidden a message there.
    foes: [robot]
    distance: 6
    checks:
      - approach: robot
        why: to get its back off
        success: It recites, in <child>'s voice.
        failure: It has to be knocked down first, and then recites.
        peace: true
        wins: [plan]
        anyway: [plan]
things:
  - id: foam
    kind: sample
    name: The foam
    look: It is pink, and still growing.
    reveals: It is shampoo, drain cleaner and breakfast cereal. She has taken enough with her for a much bigger
      one.
  - id: left
    kind: container
    name: The recruiters' luggage
    look: They went without it.
    unlocked: true
    money: 2
    goods: {grenade: 2}
clues:
  plan:
    name: <child>'s plan
    text: '"Dear whoever. At the border I am going to be sick, and then there will be a bang. Please be by the BACK
      door with the engine on. Do not be sensible, because the head can tell. Love, <child>."'
    to: [lair]
