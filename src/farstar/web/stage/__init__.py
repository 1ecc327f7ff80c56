"""The battlefield as a screen shows it, for fights and for exploring."""
