"""The page that runs an adventure, and its panels."""
