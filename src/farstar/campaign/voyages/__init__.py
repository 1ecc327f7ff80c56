"""The star map, and passage between its worlds."""
