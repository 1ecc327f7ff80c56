"""The pages of the rules reference."""
