"""Commands, controls, screens and sending: all that knows Discord."""
