"""What screens are made of: cards, buttons, motion and the status line."""
