"""What players are told between their turns: news, reminders and holidays."""
