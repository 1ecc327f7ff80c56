"""Farstar's own files, each with a format version."""
