"""Three Calls: the smallest cartridge, which docs/adding-a-cartridge.md walks through."""
