"""Farstar: a tabletop companion. `docs/programming/library.md` lists the public interface."""
