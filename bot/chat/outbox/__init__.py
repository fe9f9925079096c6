"""Bringing Discord's messages level with the outbox."""
