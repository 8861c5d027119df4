"""The pieces that the machine and its modes are drawn from."""
