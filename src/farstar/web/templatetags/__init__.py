"""Tags by which one part's template shows something of another's."""
