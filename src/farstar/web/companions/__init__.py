"""The party's companions: their cards, recruiting one, and its terms."""
