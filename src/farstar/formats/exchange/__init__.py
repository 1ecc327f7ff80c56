"""Importers and exporters for other tools' files, and for pasted text."""
