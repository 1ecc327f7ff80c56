"""Star systems, their worlds, and passage between them."""
