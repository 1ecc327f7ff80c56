names:
  - The Halfway Grill
  - Mother Axle's
purpose: To put out a fire, or not, and find the ticket.
look: The convoy stopped here for lunch. It paid, left a tip, and set light to the fuel pumps.
inhabitants: <local>, and a coach party shut in the cold room.
features: The road is clear, and the party can drive straight by. The town's fire engine will come in time for
  the people, but not for the diner.
onward: [bridge, fair]
people:
  local:
    role: the owner of the diner
    look: Is holding a very small extinguisher, and a cat.
    motive: Has only just finished paying for the sign.
    reaction: Remembers every order, and every word said over it.
    temper: joker
events:
  - id: fire
    name: Well done
    kind: excitement
    say: A sheet of flame is walking across the forecourt, towards a tank marked DO NOT.
    what: Staying takes an hour. The valve is in the middle of it.
    checks:
      - approach: machine
        why: to shut off the pumps
        success: It goes out with a pop, and <local> tells you who used the terminal.
        failure: It goes out, and you take <hurt>.
things:
  - id: terminal
    kind: computer
    name: The diner's public terminal
    look: Somebody with a limp used it, and cleared the screen.
    level: 1
    files:
      - name: Last booking
        text: One berth, one way, in the name of <villain.full>. No companions.
        to: [ticket]
  - id: pies
    kind: container
    name: Lunch, on the house
    look: It is a little smoked.
    unlocked: true
    goods: {food: 1, stimulant: 1}
clues:
  ticket:
    name: A ticket for one
    text: The deputy has booked a single berth on the smuggler. There are fourteen in the gang, and they think
      that they are all going.
    to: [lair]
