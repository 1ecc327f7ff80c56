names:
  - The lost expedition's hut
  - Depot Sixty
purpose: To get warm, and hear the voice.
look: A stovepipe sticks out of a drift. Under it is a hut from the first survey, with a note on the door that
  says BACK SOON.
inhabitants: Nobody, for seventy years.
features: A night by the stove is a full rest. Its smoke warns <villain>.
onward: [whalers, lair]
map: building
rooms:
  - name: Porch
    say: Five pairs of skis stand in a rack that was made for six.
    note: They are sound, and save the party three hours on the next stage.
  - name: Living room
    say: The table is laid. A game of chess has been left with one move to go, and a radio set has a tea cosy on
      it.
    note: The set can be made to receive, but not to send.
  - name: Larder
    say: Tins go up to the roof, with labels that your grandparents would have known.
    note: They are perfectly good. All of them are prunes.
things:
  - id: tins
    kind: container
    name: Seventy-year-old tins
    room: larder
    look: There is also a block of clean ice, with a pick in it.
    unlocked: true
    goods: {food: 2, water: 1}
events:
  - id: set
    name: The rescue is going well
    kind: puzzle
    room: living
    say: The valves glow. A big, warm voice fills the hut, telling any survivors to make for the weather
      station, where it is waiting personally. There is a crash. The prisoner has dropped the prunes.
    what: <prisoner> says that it is nothing, and is deciding whether the party would be safer not knowing.
    checks:
      - approach: machine
        why: to keep the set alive
        success: You hear the name, too.
        failure: It dies after an hour of coaxing.
        hours: 1
      - approach: empathy
        why: to ask what the matter is
        success: <prisoner> tells you, without one joke.
        failure: <prisoner> tells you in the small hours, two hours' sleep later.
        wins: [voice]
        anyway: [voice]
        hours: 2
clues:
  voice:
    name: The voice
    text: "\"That's the one. That's who rang me up and told me to do it.\" The voice is that of <villain.full>, who
      is waiting at <lair> with the soup."
    to: [lair]
