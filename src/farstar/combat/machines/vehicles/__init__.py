"""Vehicles in a fight: riding, driving, shooting at them, and crashing."""
