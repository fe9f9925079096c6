"""Game nights and cups in Discord."""
