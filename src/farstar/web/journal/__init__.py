"""The journal, the evenings and the picture on show."""
