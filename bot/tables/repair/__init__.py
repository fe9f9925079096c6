"""Tables that are damaged, on hold, or restored from a backup."""
