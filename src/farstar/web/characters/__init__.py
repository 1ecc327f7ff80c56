"""Pages that make, show and change a character."""
