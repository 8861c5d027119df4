"""What the coach works out, one file for each kind of decision."""
