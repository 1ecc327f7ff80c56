names:
  - The scout ship
  - The thing behind the ridge
purpose: To take back the relic.
look: It lies in a hollow like something that has been coughed up. There is a round hole in its side, at the
  height of your knee.
inhabitants: <villain>, until the last attack, and one of <enemy>.
features: The passages are tubes, and must be crawled. Everything is warm and wet.
map: ship
rooms:
  - name: Mouth
    say: The door does not open so much as give way. Inside, a pair of white shoes has been left on a mat.
    note: The sponsor does not like to get them damp.
  - name: Wallow
    say: Warm mud fills the floor, with six long grooves in it. Five are empty.
    note: The sixth sleeper wakes at any shot.
  - name: Larder
    say: Things hang in bags from the roof. One of the bags is wearing a hireling's boots, and kicks.
    note: Cut down, he brings <second> over to the party's side.
  - name: Drive chamber
    say: Something like a heart is going, very slowly. A cluster of grey fruit has been stuck to it.
    note: That is the charge with which the ship will kill itself.
  - name: Helm
    say: A ring of eyes looks in from the walls. In the middle, on a folding card table, is the relic.
    note: <villain> is sitting by it, writing a label.
things:
  - id: fruit
    kind: charge
    name: The ship's last resort
    room: drive
    look: It ripens visibly when you come near.
    level: 2
    reveals: The ship can be taken whole, which <fleet> has never managed. That is worth <reward> each.
  - id: pay
    kind: container
    name: The hirelings' pay
    room: mouth
    look: It is all in coins of a world that was burned last year.
    unlocked: true
    money: 4
events:
  - id: curator
    name: Do not touch the exhibit
    kind: obstacle
    room: helm
    say: '"I was going to have you in the collection," says the sponsor. "A small case, near the door." Something
      pours itself out of the wall.'
    what: With the relic in hand, anyone can fire the hill from here, and <enemy> know it. They leave.
    react: The creature guards the relic, and not <villain>.
    foes: [villain, enemy]
    distance: 6
    gives: [goal]
