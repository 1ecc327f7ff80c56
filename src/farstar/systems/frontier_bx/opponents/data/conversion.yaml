# The conversion never got its monsters, so Farstar converts the percentile game's with these figures.
provenance: default

# An ability is 10 at the percentile game's typical 45, and moves 1 for each 5 from there.
abilities: {STR: STR, STA: CON, DEX: DEX, RS: DEX, LOG: INT, INT: WIS, PER: CHA, LDR: CHA}
typical: 45

# A new character has about 45 Stamina in one game, and one hit die in the other.
stamina_a_die: 45
rs_a_point_of_ac: 25
ldr_a_point_of_morale: 8
robot_ac: {standard: 6, anthropomorphic: 7, heavy-duty: 4}
