"""Things, terminals, vehicles, chases and builders."""
