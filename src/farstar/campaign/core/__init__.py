"""What every command works with: the commands, the state, events, and the context of one command."""
