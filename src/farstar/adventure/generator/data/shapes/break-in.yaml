name: A site to break into
table: Meanwhile
hours_a_roll: 5
terms: The fee is <pay> each, and if you are caught, nobody has heard of you.
rule:
  name: Casing the place
  text: The party may go to <lair> at once, but each visit elsewhere takes about three hours and buys a way past
    something. Show the players the clock, and let them plan. Inside, go room by room on the map. A party that
    loses a fight wakes two hours later in a locked room there, with its gear next door.
