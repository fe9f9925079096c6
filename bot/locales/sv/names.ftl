game-top-banana = Top Banana
game-top-oder-flop = Top oder Flop

piece-red = Röd
piece-yellow = Gul
piece-blue = Blå
piece-green = Grön

## The five films. A title has at most 14 letters, and a first letter of its own.

film-0 = Astro Cat
film-1 = Big Wave
film-2 = Castle Boo
film-3 = Dino Disco
film-4 = Express 9
