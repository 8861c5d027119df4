"""Cards, packs, shuffles, poker hands and draw odds."""
