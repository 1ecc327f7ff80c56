"""D30 Basic in the rules reference."""
