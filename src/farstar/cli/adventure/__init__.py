"""`farstar adventure`."""
