"""`/admin check`: trying in a real channel what the games will ask of Discord."""
