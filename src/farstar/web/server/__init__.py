"""Starting the server, and what every request passes through."""
