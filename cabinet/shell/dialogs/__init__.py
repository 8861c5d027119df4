"""Windows and notices that open over any page."""
