"""Creating tables, their lobbies, moves and clocks, and finishing them."""
