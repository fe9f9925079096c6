"""When an event is: times as people type them, and the dates of a series."""
