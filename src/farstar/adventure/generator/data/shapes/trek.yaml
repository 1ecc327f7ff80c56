name: A trek to survive
way: trackless
metres: 3000
spare_hours: 15
table: On the march
hours_a_roll: 10
terms: The pay is <pay> each, to whoever comes back for it.
rule:
  name: On foot
  text: Each hex is 3 km. At a slow walker's pace the whole way takes about <needed> hours, camps included, and
    the stores will not last so long. The rest must be found at the places on the way, or foraged. From each
    place the next two can be made out, so the party may cut a corner, and go without what is there. A party
    that loses a fight is robbed of a day's water, and left.
