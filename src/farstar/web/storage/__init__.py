"""The database: campaigns, seats, drafts, the referee's library and backups."""
