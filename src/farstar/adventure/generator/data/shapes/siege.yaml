name: A siege
table: Inside the walls
hours_a_roll: 3
terms: There is <pay> each in it, if there is anybody left to pay you.
rule:
  name: Holding out
  text: Each job of preparation takes one character two hours, so the party must split up or choose. The attacks
    come by the clock. Each job that is done takes one attacker off the attack that it names, or gives what its
    text says. A leader or a lone attacker is not taken off, but loses the first two turns. The party wins by
    beating off the last attack, or by going out to <lair>, which is an hour away on foot.
    If it loses a fight it is dragged to the last room, and has one more chance there.
