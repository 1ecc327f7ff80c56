"""The home page, and whole campaigns: new, imported, exported and deleted."""
