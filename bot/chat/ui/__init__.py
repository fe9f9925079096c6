"""Screens, and the text, names and pictures in them."""
