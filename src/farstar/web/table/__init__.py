"""The live table: its page, panels, stream, seats and settings."""
