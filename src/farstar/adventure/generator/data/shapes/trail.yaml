name: A trail of clues
way: scattered
rides: crawler
table: On the road
hours_a_roll: 5
terms: The pay is <pay> each, however soon you finish. A <crawler> is lent for the journey, with whatever stores
  it needs.
rule:
  name: The journey
  text: The <crawler> crosses a hex in half an hour. Visiting every setting takes about <needed> hours, with two
    at each and a night in camp after every ten on the move. The deadline leaves room to be lost once, and a
    little over. A party that loses a fight wakes five hours later, locked up at <lair>, with its gear in the
    next room.
