names:
  - The wreck of the prison flight
  - The end of the skid
purpose: To get out, and learn that it was no accident.
look: The cabin is full of snow, and it is very quiet. Somebody in handcuffs says, "Is there a meal on this
  flight?"
inhabitants: <patron>, pinned by the legs, and <prisoner>.
features: The seat covers make boots for the prisoner, and a door makes a sledge. Anyone who spends a night
  without shelter or a fire takes <hurt>.
onward: [crevasse, depot]
events:
  - id: pinned
    name: Leave me the rifle
    kind: boon
    say: '"It does not hurt," says <patron>, "which I believe is a bad sign. Take the key. Do not let <prisoner.him>
      talk you into anything."'
    what: <patron> cannot be moved without a crane, but could last a week if the bleeding is stopped.
    checks:
      - approach: medicine
        why: to stop it
        success: <patron> will be alive to be fetched.
        failure: It takes two hours, and it will be a near thing.
        hours: 2
things:
  - id: engine
    kind: charge
    name: The thing in the third engine
    look: Two went off. This one has a frozen detonator, and is thawing.
    level: 1
    reveals: It is official issue, from the stores of <law>. The party has a charge of <explosive>.
  - id: galley
    kind: container
    name: The galley
    look: It was stocked for a three-hour flight.
    unlocked: true
    goods: {food: 1, stimulant: 1}
