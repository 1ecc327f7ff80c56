"""The referee's first-time hints."""
