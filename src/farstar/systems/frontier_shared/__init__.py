"""What Star Frontiers and its B/X conversion share: races, skills and gear."""
