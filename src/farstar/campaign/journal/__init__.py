"""What a campaign remembers: its journal, its evenings, and the picture on show.

Most of it is worked out and not stored: what the party has met is read from the state, and evenings from the log. So
an older campaign has both at once, and an undo takes an entry away with no code of its own. A player's links,
searches, counts and refusals are worked out from the public parts alone.
"""
