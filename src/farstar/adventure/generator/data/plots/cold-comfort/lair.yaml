names:
  - Weather Station Zero
  - The Pole of Inconvenience
purpose: To get the testimony out, past the person whom it names.
look: Orange huts stand on stilts, with every light on. A banner says WELL DONE. Someone is standing in the
  doorway with an armful of blankets.
inhabitants: <villain>, the rest of <gang> dressed as medics, and two puzzled weather observers.
features: The observers are honest, and will do as they are told by whoever seems to be the law.
map: outpost
rooms:
  - name: Boot room
    say: Warm air hits you like a pillow. Somebody offers to take your coats, and your guns with them.
    note: The medics all have the same mark on one mitten.
  - name: Canteen
    say: There is soup. One bowl has been set a little apart, with a napkin.
    note: That one is for the prisoner, and is fatal in an hour.
  - name: Sick bay
    say: There is one bed, and one long bag, already labelled.
    note: The label gives the cause of death as exposure.
  - name: Balloon shed
    say: Silver balloons nudge the roof. Gas bottles are racked beneath a sign with a great many exclamation
      marks.
    note: A shot here does <harm> to everyone. A balloon would carry a <radio> high enough to reach the court.
  - name: Signals room
    say: Charts chatter out of a machine. On one screen is a courtroom, with a judge looking at a clock.
    note: The link is live, and has been muted.
things:
  - id: soup
    kind: sample
    name: The bowl with the napkin
    room: canteen
    look: It smells a little better than the others.
    reveals: There is enough in it to stop a heart, and look like cold.
  - id: link
    kind: computer
    name: The link to the court
    room: signals
    look: A note stuck on it says OUT OF ORDER.
    security: 1
    files:
      - name: Unmute
        text: The judge looks up, and asks the witness to state a name.
        to: [goal]
  - id: kit
    kind: container
    name: The medics' bags
    room: sick
    look: They clink in the wrong way.
    unlocked: true
    goods: {gun: 1, ammunition: 2, medicine: 1}
    money: 2
events:
  - id: welcome
    name: You are safe now
    kind: obstacle
    room: signals
    say: '"I am sorry," says the big, warm voice, and it really is. "You have done so well. I shall see that it goes
      in the report."'
    what: <villain> drops the pretence when the prisoner nears the screen, or leaves the soup.
    react: <villain> shoots at the prisoner first, and keeps the last shot.
    foes: [villain, gang few]
    distance: 8
    gives: [goal]
  - id: talk
    name: Say that again
    kind: boon
    room: canteen
    needs: [depot-voice]
    say: The deputy commissioner sits down beside you, heavily, and asks in a low voice whether it might not be
      kinder all round.
    what: <villain> has had nobody to explain it to for twenty years. A <radio> in a pocket, or on a balloon,
      would carry it.
    checks:
      - approach: persuade
        why: to be understanding
        success: The court hears it all, from the horse's mouth.
        failure: It hears enough. <villain> sees the light on the <radio>, and walks out on to the ice.
        wins: [goal]
        anyway: [goal]
