"""Game time, in seconds."""

MINUTE = 60
HOUR = 60 * MINUTE
