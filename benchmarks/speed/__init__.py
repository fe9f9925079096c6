"""The bot beside a bare discord.py bot, over the stand-in for Discord."""
