"""Commands for the fight at the table, and the tokens on its map."""
