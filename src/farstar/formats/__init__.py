"""Files: our own, PDF and Markdown."""
