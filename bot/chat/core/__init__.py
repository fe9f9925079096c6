"""The client, and the way of a command or click to its handler."""
