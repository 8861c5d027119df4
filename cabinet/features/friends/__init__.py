"""The Friends page, the players and their backups."""
