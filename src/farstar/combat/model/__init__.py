"""What is stored of a fight and of an opponent: facts, and no rules."""
