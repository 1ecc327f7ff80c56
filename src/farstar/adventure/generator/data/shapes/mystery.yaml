name: A mystery with suspects
table: The talk of the town
hours_a_roll: 4
terms: The fee is <pay> each, for the right name.
rule:
  name: Naming the culprit
  text: It was <villain.full>. Each call on a suspect takes about two hours, in any order. All of them are
    hiding something, and the evidence at <at-opening> fits only one. The players may accuse at any time. A
    wrong name costs three hours and warns the culprit, and the right one sends the culprit running for <lair>.
    So does the party's arrival there.
