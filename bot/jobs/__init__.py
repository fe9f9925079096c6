"""Work that nobody clicks for: the timer, the job runner and the worker pools."""
