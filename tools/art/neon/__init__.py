"""After Hours: pictures bent from neon tubes."""
