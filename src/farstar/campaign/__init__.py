"""A campaign: commands are checked and yield events, events make the state, and each seat has its view."""
