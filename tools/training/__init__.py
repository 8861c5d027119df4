"""The parts of `tools.train_five_squared`."""
