"""The help, the rules, the guided games and the coach's lessons."""
