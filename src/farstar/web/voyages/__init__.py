"""The star map, and booking passage."""
