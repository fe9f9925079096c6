"""Standings and ratings."""
