"""What characters share in the two Frontier games: races, skills and gear."""
