names:
  - Nine Level
  - The bottom of the shaft
purpose: To bring up the twelve, and draw the owner's charge.
look: The cage drops for four minutes. At the bottom it is hot, and the props are talking to each other.
inhabitants: Twelve miners, behind a fall.
features: It takes two hours, there and back. Whoever is down here misses any attack that comes meanwhile.
onward: [opening]
map: cave
rooms:
  - name: Shaft bottom
    say: Boxes have been stacked round the foot of the shaft, and a new red wire goes up it.
    note: This is how the accident is to happen.
  - name: Low road
    say: The roof comes down until you are on your hands and knees. Your lamp has begun to burn blue.
    note: There is gas. A shot here does <harm> to all.
  - name: Coal face
    say: A wall of fallen rock fills the gallery. From behind it, somebody is tapping out a rude song.
    note: They have air for a day, and one is badly hurt.
things:
  - id: boxes
    kind: charge
    name: The owner's charge
    room: shaft
    look: It is fired from somewhere outside.
    level: 2
    reveals: The shaft cannot be blown, and the party has enough <explosive> for another job.
events:
  - id: fall
    name: The twelve
    kind: obstacle
    room: face
    say: A hand comes through a gap at the top, and gives you a tally. "Eleven walking," says a voice. "And one
      who says to leave him."
    what: He is pinned, and the rock on him is holding up the rest.
    checks:
      - approach: science
        why: to see which stone can be moved
        success: They come out like corks.
        failure: It takes two hours, and a good many props.
        hours: 2
      - approach: medicine
        why: to bring out the twelfth
        success: He lives, and the miners gain 1 heart more.
        failure: He lives, without the foot.
