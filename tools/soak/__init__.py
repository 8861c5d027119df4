"""Random input from every device, across every screen, looking for crashes and dead ends."""
