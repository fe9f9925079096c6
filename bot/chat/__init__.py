"""Commands, controls, screens and delivery: all that knows Discord."""
