"""On the sofa: several people at one cabinet."""
