"""The fruit machine: a file for each of its parts, and for each game that it plays."""
