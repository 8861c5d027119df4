"""Five Squared in the museum."""
