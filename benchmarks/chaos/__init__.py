"""Many games over the wire, while all that can go wrong does."""
