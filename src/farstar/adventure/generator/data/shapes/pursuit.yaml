name: A pursuit
way: road
rides: car
hours_a_site: 1
spare_hours: 3
table: Along the way
hours_a_roll: 3
terms: It is worth <pay> each. A <car> is waiting with its motor running, and stores are in the back.
rule:
  name: The lead
  text: "The party always knows which way to go. What it lacks is time: the road takes about <needed> hours, with
    one at each stop and a night's sleep after ten at the wheel, and there are only <hours>. Every stop offers something
    that is worth doing, and costs hours. Say what is left before each choice. A party that loses a fight is left
    by the road, and is moving again in three hours."
