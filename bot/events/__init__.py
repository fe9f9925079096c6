"""Game nights and cups: sign-ups, seating and standings."""
