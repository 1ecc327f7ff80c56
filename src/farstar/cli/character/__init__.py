"""`farstar character`."""
