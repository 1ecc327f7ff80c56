names:
  - The Sub-Basement
  - The old particle ring
purpose: To stop the machine, and get the assistant out of it.
look: Behind the boilers, a door marked BROOMS opens on a stair that goes down for a very long way. The steps
  are in a slightly different order each time that you look.
inhabitants: <second>, the rest of <gang>, the <robot>, <aide>, and before long the professor.
features: The party can find it by following the dinners, the cables or the culprit.
map: laboratory
rooms:
  - name: Cloakroom
    say: Scarves hang on pegs, above a row of sleeping bags. A rota says whose turn it is to go outside this
      month.
    note: <second> is here, guarding the door and correcting chapter one.
  - name: Write-up room
    say: Forty desks face the wall. On each is the same paper, with the results already filled in and the number
      of dead left blank.
    note: The author's name is on the title page.
  - name: Capacitor hall
    say: Glass jars as tall as trees stand in rows, with lightning asleep in them.
    note: One has been wired to blow the rest, in case of an inspection.
  - name: Parts store
    say: Bits of every other experiment in the Institute are here, with the labels still on.
    note: The <robot> fetches and carries, and is not fussy about what is still in use.
  - name: Engine chamber
    say: Rings turn inside rings, in directions that hurt. In the middle, in a dentist's chair, somebody raises
      one finger to you.
    note: That is <aide>. Stopping the rings by force does <harm> to whoever is in the chair.
things:
  - id: jar
    kind: charge
    name: The wired jar
    room: capacitor
    look: It has a label that says IN CASE OF AUDIT.
    level: 1
    reveals: The professor's last resort is gone.
  - id: fetcher
    kind: robot
    name: The <robot>
    room: parts
    look: It is looking at your <radio>, and at the arm that it is on.
    model: maintenance
    level: 2
    mission: Collect useful parts
  - id: grant
    kind: container
    name: The grant
    room: write-up
    look: It is in a box marked MISCELLANEOUS.
    level: 1
    money: 4
    goods: {ammunition: 2}
events:
  - id: student
    name: Nearly finished
    kind: obstacle
    room: cloakroom
    say: '"Please go away," says somebody grey, lifting a thing made of coils. "I only need until Thursday."'
    what: The dean could sign <second>'s thesis just as well, and would.
    foes: [second, gang few]
    distance: 6
    checks:
      - approach: persuade
        why: to offer another supervisor
        success: <second> weeps, and holds the door for you.
        failure: <second> has been promised things before.
        peace: true
  - id: professor
    name: Any questions?
    kind: obstacle
    room: engine
    say: Somebody you have met is standing at a lectern, with a pointer that is not only a pointer. "You are
      late," the professor says. "Sit at the back."
    what: It is <villain>, who starts the run early and lectures throughout.
    timer:
      name: The rings come up to speed
      amount: 6
      unit: turns
      text: The run begins, as if the deadline had passed.
      stopped_by: [goal]
    react: <villain> cannot leave a wrong statement uncorrected, and loses a turn to each.
    foes: [villain, gang few]
    distance: 10
    gives: [goal]
  - id: chair
    name: Unplugging
    kind: puzzle
    room: engine
    say: There are sixty wires. The finger points to one of them, and then, after some thought, to another.
    what: With <aide> out of the chair, the machine is only a roundabout.
    checks:
      - approach: science
        difficulty: hard
        why: to take them out in the right order
        success: The rings run down, and <aide> asks what day it is.
        failure: It is done, with a flash that does <harm>.
        wins: [goal]
        anyway: [goal]
