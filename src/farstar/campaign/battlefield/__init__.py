"""Play on a map: which one is in use, its tokens and doors, and what the party has seen of it.

A player's order is planned on what the players know: routes cross only explored squares, with doors as last seen and
no unseen foe in the way. The move then stops where the truth differs, so neither a preview nor a refusal gives
anything away. After any command, `settling` places newcomers, lifts the fog and brings foes into sight.
"""
