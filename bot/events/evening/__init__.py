"""How a date runs by itself: gathering its people, seating them, and ending."""
