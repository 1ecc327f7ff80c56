"""Getting a map on to the table, and drawing on one."""
