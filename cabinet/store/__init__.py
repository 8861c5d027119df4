"""What is kept: players, saved games, results, settings and backups. See docs/files.md."""
