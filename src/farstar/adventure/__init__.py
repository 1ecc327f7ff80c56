"""Adventures, with their random tables and maps."""
