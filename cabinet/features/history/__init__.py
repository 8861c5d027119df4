"""Finished games: lists, scores, statistics, replays and reviews."""
