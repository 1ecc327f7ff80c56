"""The table display: a page for a TV or projector, with only what all the players may see."""
