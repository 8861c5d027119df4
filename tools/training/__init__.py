"""The parts of `tools.train_outlook`."""
