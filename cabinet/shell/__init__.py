"""The cabinet around the games: attract mode, menus, scores and viewers."""
