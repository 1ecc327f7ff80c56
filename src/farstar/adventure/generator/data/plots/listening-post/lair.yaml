names:
  - Restharrow
  - The Limes
  - Tranquillity House
purpose: To find the way down, and bring out the list.
look: A long white house lies among lawns, with every blind half drawn. The flagpole is a good deal thicker than
  a flagpole needs to be.
inhabitants: <villain>, <second>, <gang>, twelve sleeping guests, and one of <enemy>.
features: The carpets swallow every sound. The guests wake for nothing short of a fire, and walk if they hear a
  waltz.
map: laboratory
rooms:
  - name: Reception
    say: There are ferns, a fountain, and a bell that makes no noise. The visitors' book is full of the same
      sentence.
    note: <second> stands behind the desk all night, facing the door.
  - name: Dormitory
    say: Twelve people lie on their backs in twelve beds, smiling. The beds have wheels.
    note: Two are admirals. Wheel marks in the carpet all go one way.
  - name: Treatment room
    say: A padded table stands under a set of rollers. There are straps, for comfort.
    note: The <robot> treats anyone who comes in.
  - name: Manager's parlour
    say: A tea tray is laid for just as many as there are of you. The pot is hot.
    note: 'The tea is drugged: <check endure>, or sleep for an hour. A music box on the shelf plays the waltz.'
  - name: Steam room
    say: You cannot see your own hand. The tiles underfoot ring hollow.
    note: The whole floor is a lift, worked by the cold tap.
  - name: Wet passage
    say: The walls glisten to a height of about a metre. There is a strong smell of fish.
    note: A box of earplugs hangs by the lift, for the staff.
    below: lift
  - name: Transmitter room
    say: Valves as tall as you are warming up, one after another. The foot of the flagpole comes down through
      the roof.
    note: Wrecking it stops the deadline, and is heard everywhere.
    below: lift
  - name: Tank room
    say: Green light wavers on the ceiling. A bed has been wheeled up to the glass, and beside it is a desk with
      a book on it.
    note: The book is the list. The box under the desk will burn it if it is lifted.
    below: lift
things:
  - id: wheels
    kind: tracks
    name: Wheel marks
    room: dormitory
    look: They have worn two grooves in the pile.
    reveals: They run into the steam room, and stop in the middle of the floor.
  - id: masseur
    kind: robot
    name: The <robot>
    room: treatment
    look: It flexes, and asks where it hurts.
    model: service
    level: 3
    mission: Relax everybody
  - id: tap
    kind: machinery
    name: The cold tap
    room: steam
    look: It is the only one that is polished.
    reveals: The floor sinks.
  - id: beam
    kind: alarm
    name: A beam across the passage
    room: wet
    look: It shows faintly in the steam that came down with you.
    sets_off: [villain-warned]
  - id: sender
    kind: computer
    name: The transmitter's computer
    room: transmitter
    look: Half of its keys are of a shape that no finger would fit.
    level: 2
    security: 1
    controls: [beam]
    files:
      - name: Monthly report
        text: Appendix C is a copy of the list, with each sleeper's order.
        to: [goal]
  - id: box
    kind: charge
    name: The box under the desk
    room: tank
    look: A wire runs from it to the book.
    level: 1
    reveals: The book can be lifted.
  - id: fees
    kind: container
    name: The tea caddy
    room: manager
    look: It is much too heavy for tea.
    unlocked: true
    money: 4
    goods: {stimulant: 2}
events:
  - id: porter
    name: Have you a reservation?
    kind: obstacle
    room: reception
    say: The porter looks at a spot just behind your head. "Guests are resting," the porter says, and several
      doors open quietly.
    what: Anyone in whites, or with a voucher, is let by. An old name tag under the desk gives <second>'s first
      name.
    react: They feel nothing, and fight until they drop.
    foes: [second, gang few]
    distance: 6
    checks:
      - approach: persuade
        why: to be as blank as they are
        success: You are shown to your beds.
        failure: One of you has an expression.
        peace: true
  - id: tank
    name: Such a nice voice
    kind: obstacle
    room: tank
    say: '"Come in, you must be worn out," says the manager. Behind the glass something uncoils. It is <horror>, and
      it is so pleased to see you.'
    what: It talks for the first turn, and then comes over the side. <villain> goes for the book.
    react: It will not be taken alive. <villain> surrenders when it dies, and seems to wake up older.
    foes: [villain, enemy]
    distance: 8
    gives: [goal]
