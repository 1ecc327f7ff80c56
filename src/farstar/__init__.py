"""Farstar: a tabletop companion. `docs/library.md` lists the public interface."""
