game-top-banana = Top Banana
game-top-oder-flop = Top oder Flop

piece-red = Red
piece-yellow = Yellow
piece-blue = Blue
piece-green = Green

## The five films. A title has at most 14 letters, and a first letter of its own.

film-0 = Astro Cat
film-1 = Big Wave
film-2 = Castle Boo
film-3 = Dino Disco
film-4 = Epic Express

## People

computer = Computer
computer-number = Computer { $number }
erased-player = Former player
names-and-more = { $names } and { $more } more

level-easy = easy
level-normal = normal
level-hard = hard

## Each language has its own name in every catalogue.

language-auto = As in Discord
language-en = English
language-de = Deutsch
language-sv = Svenska

## Discord's own names for its permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History

## Amounts

bananas =
    { $bananas ->
        [one] 1 banana
       *[other] { $bananas } bananas
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
