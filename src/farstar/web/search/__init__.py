"""The referee's search box, which reaches any rule, person, place or action."""
