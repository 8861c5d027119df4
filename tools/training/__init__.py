"""The compiled parts of `tools.train_five_squared`."""
