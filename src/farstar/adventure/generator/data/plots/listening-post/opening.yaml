names:
  - The safe house
  - Room 12, Harbour Hotel
purpose: The party is briefed by someone who will repeat every word.
look: The blinds are down, and the walls are covered with photographs of people looking refreshed.
inhabitants: <patron>, who sleeps here.
features: Whatever plan is made in this room is known at <lair> by morning, and warns <villain>.
onward: [ward, laundry, lair]
things:
  - id: calls
    kind: computer
    name: The room's call log
    look: It is on the wall by the bed, and charges by the minute.
    level: 1
    files:
      - name: This week
        text: One call each night at three, of four minutes, to the same number.
        to: [leak]
events:
  - id: briefing
    name: Wonderfully rested
    kind: puzzle
    say: '"I went there myself in the spring, to look round," says <patron>. "It is a delightful place and I have
      never slept better." It is just what the others said, to the word.'
    what: <patron> says that sentence whenever the place is named, and does not hear it.
    checks:
      - approach: empathy
        why: to notice that nobody is behind the words
        success: You see <patron.his> eyes go out, and come back.
        failure: It does sound a delightful place.
        wins: [leak]
clues:
  leak:
    name: The leak
    text: <patron> has been tampered with, and calls <lair> every night while asleep. Whatever <patron.he> is
      told, they will believe. A false plan takes one of <gang> out of every fight there.
    to: [lair]
