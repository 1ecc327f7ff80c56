"""What a campaign remembers: its journal, its evenings, and the picture on show."""
