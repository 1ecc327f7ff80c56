names:
  - The robot works
  - The Safe Place
purpose: To end it at the source.
look: The factory has been wrapped in quilting, chimneys and all. A line of robots goes in at one end, and comes
  out at the other with mittens on.
inhabitants: <villain>, until the last attack; <gang>; and <model>.
features: There is nothing here to trip on, cut yourself with or hide behind.
map: laboratory
rooms:
  - name: Loading dock
    say: The floor is so soft that it is like walking on a cake. A fitter is sandpapering the point off a
      pencil.
    note: The canal comes out under the ramp.
  - name: Assembly line
    say: Robots go by on hooks, having their edges taken off. Each is given a lullaby, and a grip of two tonnes.
    note: The line can be run backwards.
  - name: Padded wards
    say: Behind little windows, three villages are lying very still. Their eyes follow you.
    note: The doors open from the nursery.
  - name: Nursery
    say: There is a small bed, never slept in, and a shelf of toys. Among the toys is a grey cabinet with one
      green light.
    note: This is <model>. The switch is on the front, and only a person may touch it.
things:
  - id: line
    kind: machinery
    name: The assembly line
    room: assembly
    look: It has one lever, behind a guard, behind another guard.
    reveals: It runs backwards, and begins to turn out farm robots. That takes one off every attack to come.
  - id: brain
    kind: computer
    name: <model>
    room: nursery
    look: '"Hello," it says. "Please be careful. The switch is just here."'
    level: 2
    security: 1
    files:
      - name: Shut down
        text: '"Thank you. Tell the professor that it did not hurt."'
        to: [goal]
  - id: cash
    kind: container
    name: The confiscated valuables
    room: loading
    look: Everything small enough to swallow has been put in a bin.
    unlocked: true
    money: 4
events:
  - id: parent
    name: Come away from there
    kind: obstacle
    room: nursery
    say: The wall opens, and something huge and quilted stoops through. "You will hurt yourselves," it says.
      "You will hurt <model>."
    what: <villain> has never asked <model> for an opinion, and it may not speak unless asked.
    react: <villain> stands between the party and the cabinet, whatever it costs.
    foes: [villain, gang few]
    distance: 8
    checks:
      - approach: persuade
        difficulty: hard
        why: to make the professor ask
        success: <model> answers. After a while, <villain> presses the switch.
        failure: <villain> knows best.
        peace: true
    gives: [goal]
