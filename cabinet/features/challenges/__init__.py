"""Challenges: the map, playing one, and the shelf of what stars and medals unlock."""
