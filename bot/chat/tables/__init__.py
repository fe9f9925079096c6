"""Tables in Discord: their commands, controls, screens and messages."""
