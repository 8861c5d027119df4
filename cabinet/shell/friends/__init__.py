"""Players, backups and duels."""
