"""Whether players could reach the bot, and what time they are owed if not."""
