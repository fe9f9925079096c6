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
film-4 = Epic Express

## People

computer = Datorn
computer-number = Dator { $number }
erased-player = Tidigare spelare
names-and-more = { $names } och { $more } till

level-easy = lätt
level-normal = normal
level-hard = svår

## Each language has its own name in every catalogue.

language-auto = Som i Discord
language-en = English
language-de = Deutsch
language-sv = Svenska

## Discord's own names for its permissions

permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-messages-in-threads = Skicka meddelanden i trådar
permission-embed-links = Bädda in länkar
permission-attach-files = Bifoga filer
permission-read-message-history = Läs meddelandehistorik

## Amounts

bananas =
    { $bananas ->
        [one] 1 banan
       *[other] { $bananas } bananer
    }
points = { $points } poäng
