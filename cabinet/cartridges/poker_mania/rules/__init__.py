"""One file for each part of the machine: what it shows, its events and its moves."""
