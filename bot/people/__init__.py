"""Preferences, privacy, and servers' settings."""
