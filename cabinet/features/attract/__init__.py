"""What the cabinet shows when it is left alone."""
