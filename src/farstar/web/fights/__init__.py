"""The fight page and its panels."""
