"""Things at the table: where they are, who knows of them, and what follows from working on them."""
