"""Before the game: seats, invitations, and who opens."""
