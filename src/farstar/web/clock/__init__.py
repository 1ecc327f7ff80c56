"""The clock on every page of a table, and the referee's dialogs for time, countdowns and supplies."""
