"""Seasons in Discord: leaderboards, their administration and the crowning."""
