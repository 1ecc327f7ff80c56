names:
  - The old mushroom cellars
  - The ice house under Canal Street
purpose: To find where the mould is grown, and take the poisoner.
look: Steps go down beside the canal, at just the place where the nurse was found. The handrail is furry.
inhabitants: <second>, the rest of <gang>, the <robot>, and before long the culprit.
features: The spores are thick. After ten minutes without a mask, pass <check endure> or be at <penalty>.
map: cave
rooms:
  - name: Cart bay
    say: Carts stand in a row, with their wheels in sacking. Empty drums are stacked on one side, and full ones
      on the other.
    note: <second> is here, counting. A nurse's cap is under a wheel.
  - name: Growing gallery
    say: Trays go back into the dark, each with a grey quilt on it. The quilts lean towards your lamp.
    note: The <robot> turns them. Fire clears the room in a minute, and the evidence with it.
  - name: Canal sluice
    say: Black water slides by behind an iron gate. Somebody has been packing the hinges with something.
    note: It is <explosive>. One pull floods the cellars, and washes the whole crop into the town.
  - name: Mixing room
    say: There is a clean bench, a clean apron, and a chart of the town with a tick against each street.
    note: A needle and thread have been left on the bench.
things:
  - id: gate
    kind: charge
    name: The charge on the sluice
    room: sluice
    look: A cord runs from it along the roof, to the mixing room.
    level: 1
    reveals: The cord now pulls nothing.
  - id: crop
    kind: sample
    name: The grey mould
    room: growing
    look: It is warm, and it purrs slightly.
    reveals: It is the <sickness>. It cannot pass from one person to another, and is gone from the body in three
      days.
  - id: doses
    kind: computer
    name: The dosing records
    room: mixing
    look: They are kept with real pride.
    security: 1
    files:
      - name: Doses, by street
        text: Every batch is here, with its date and the initials of <villain.full>.
        to: [goal]
  - id: tin
    kind: container
    name: The carters' pay
    room: cart
    look: It is in a drum marked POISON, where nobody would look.
    unlocked: true
    money: 3
    goods: {medicine: 2}
events:
  - id: foreman
    name: No deliveries today
    kind: obstacle
    room: cart
    say: A whip cracks, and takes the top off the lamp beside you. "We're shut," says somebody.
    what: <second> does not know that the carters' own families are on next week's chart.
    foes: [second, gang few]
    distance: 10
    checks:
      - approach: persuade
        why: to ask where they live
        success: They look at each other, and stand aside.
        failure: They live somewhere else.
        peace: true
  - id: poisoner
    name: The clean apron
    kind: obstacle
    room: mixing
    say: Somebody you have met is standing at the bench, with a gun in one hand and a cord in the other. "She
      came to ask my advice, you know," the somebody says.
    what: It is <villain>, who pulls the cord on the second turn unless stopped.
    react: <villain> cannot bear to be pitied, and can be drawn from the cord that way.
    foes: [villain, gang few]
    distance: 8
    gives: [goal]
