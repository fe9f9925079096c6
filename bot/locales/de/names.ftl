game-top-banana = Top Banana
game-top-oder-flop = Top oder Flop

piece-red = Rot
piece-yellow = Gelb
piece-blue = Blau
piece-green = Grün

## The five films. A title has at most 14 letters, and a first letter of its own.

film-0 = Astro Cat
film-1 = Big Wave
film-2 = Castle Boo
film-3 = Dino Disco
film-4 = Epic Express

## People

computer = Computer
computer-number = Computer { $number }
erased-player = Unbekannt
names-and-more = { $names } und { $more } weitere

level-easy = leicht
level-normal = normal
level-hard = schwer

## Each language has its own name in every catalogue.

language-auto = Wie in Discord
language-en = English
language-de = Deutsch
language-sv = Svenska

## Discord's own names for its permissions

permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
permission-read-message-history = Nachrichtenverlauf anzeigen

## Amounts

bananas =
    { $bananas ->
        [one] 1 Banane
       *[other] { $bananas } Bananen
    }
points =
    { $points ->
        [one] { $points } Siegpunkt
       *[other] { $points } Siegpunkte
    }
