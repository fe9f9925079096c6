"""Preferences, privacy and a server's settings in Discord."""
