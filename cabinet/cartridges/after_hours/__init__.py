"""After Hours: a night of six grids, with a shop of chips between them."""
