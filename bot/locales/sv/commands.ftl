### Slash commands. A name is lower case with no spaces, and at most 32 characters long.
### A description (`-about`, and one for each option) has at most 100.

command-play = spela
command-play-about = Öppna ett bord i den här kanalen
command-play-top-banana = top-banana
command-play-top-banana-about = Klättra uppför berget och vinn bananerna. 2 till 4 spelare
command-play-top-banana-pace = Hur lång tid ett drag får ta. Normalt 3 minuter
command-play-top-banana-first = Vem som börjar, om hen är med. Vid ett riktigt bord börjar den yngsta
command-play-top-banana-rounds = Spela exakt så här många omgångar, oavsett bananerna
command-play-top-banana-height = Hur många avsatser berget har. Normalt 13
command-play-top-banana-monkeys = Var aporna börjar varje ny omgång
command-play-top-banana-foot = Vad som händer när en apa når bergets fot med steg kvar
command-play-top-oder-flop = top-oder-flop
command-play-top-oder-flop-about = Satsa på filmer och gör dem till succéer eller floppar. 2 till 5 spelare
command-play-top-oder-flop-pace = Hur lång tid ett drag får ta. Normalt 3 minuter
command-play-top-oder-flop-first = Vem som börjar, om hen är med
command-play-top-oder-flop-unplayed = Poäng för varje kort och markör som är kvar på slutet. Normalt 0

command-hand = hand
command-hand-about = Se dina kort och gör ditt drag
command-board = spelplan
command-board-about = Lägg spelplanen längst ner i kanalen igen
command-tables = bord
command-tables-about = Dina spel, det mest brådskande först. På en server även lediga platser och spel att titta på
command-leave = lämna
command-leave-about = Lämna ett bord eller ge upp ett spel
command-pause = paus
command-pause-about = Be om en paus på upp till en timme
command-end = avsluta
command-end-about = Föreslå att spelet avslutas utan resultat

command-replay = repris
command-replay-about = Gå igenom ett avslutat spel drag för drag och fråga tränaren
command-replay-table = Vilket spel. Normalt ditt senaste

command-leaderboard = topplista
command-leaderboard-about = Visa kanalen vem som har flest bananer
command-leaderboard-game = Räkna bara ett av spelen
command-leaderboard-season = En tidigare säsong, eller alla. Normalt den här säsongen
command-leaderboard-order = Efter bananer eller efter rating
command-profile = profil
command-profile-about = Bananer, placering, rating, vinster och titlar
command-profile-member = Vems profil. Normalt din
command-history = historik
command-history-about = Tidigare spel och deras omgångar
command-history-member = Vems spel. Normalt dina
command-seasons = säsonger
command-seasons-about = Alla säsongers mästare

command-preferences = inställningar
command-preferences-about = Dina DM, ditt språk, handen som text och semester
command-preferences-dms = Få din hand som DM. Annars nämns du i kanalen
command-preferences-language = Språket i det som bara du ser
command-privacy = integritet
command-privacy-about = Se, ladda ner eller radera det som sparas om dig
command-rules = regler
command-rules-about = Läs reglerna för ett spel
command-rules-game = Vilket spel
command-help = hjälp
command-help-about = Vad den här botten gör, och hur du kommer igång

command-admin = admin
command-admin-about = Säsonger och bord, för moderatorer
command-admin-settings = inställningar
command-admin-settings-about = Visa serverns inställningar
command-admin-season = säsong
command-admin-season-about = Välj när säsonger tar slut, eller ge den pågående ett namn
command-admin-season-length = Hur länge en säsong varar
command-admin-season-time-zone = Tidszonen där säsongen slutar vid midnatt, till exempel Europe/Stockholm
command-admin-season-name = Ett namn på den pågående säsongen
command-admin-channel = kanal
command-admin-channel-about = Välj var mästarna kröns
command-admin-channel-channel = Utelämna för att se eller ta bort den nuvarande
command-admin-role = roll
command-admin-role-about = Välj en roll som går vidare till varje säsongs mästare
command-admin-role-role = Utelämna för att se eller ta bort den nuvarande
command-admin-language = språk
command-admin-language-about = Välj språk för spelplaner och topplistor
command-admin-language-language = Språket som visas i kanalen
command-admin-end-season = avsluta-säsong
command-admin-end-season-about = Avsluta säsongen nu och krön mästarna
command-admin-end-table = avsluta-bord
command-admin-end-table-about = Avsluta ett öppet bord utan resultat
command-admin-end-table-table = Bordets nummer
command-admin-void = stryk
command-admin-void-about = Stryk ett avslutat spel ur topplistor och rating
command-admin-void-table = Bordets nummer
command-admin-export = exportera
command-admin-export-about = Ladda ner en säsongs topplista och resultat som kalkylblad
command-admin-export-season = Vilken säsong. Normalt den senaste som har resultat
command-admin-rebuild = räkna-om
command-admin-rebuild-about = Räkna om topplistor och rating från de sparade resultaten

## The names of options

option-pace = tempo
option-first = börjar
option-rounds = omgångar
option-height = höjd
option-monkeys = apor
option-foot = fot
option-unplayed = ospelat
option-table = bord
option-game = spel
option-season = säsong
option-order = ordning
option-member = medlem
option-dms = dm
option-language = språk
option-length = längd
option-time-zone = tidszon
option-name = namn
option-channel = kanal
option-role = roll

## Their choices

pace-fast = Snabbt: 45 sekunder per drag
pace-normal = Normalt: 3 minuter per drag
pace-relaxed = Lugnt: 15 minuter per drag
pace-daily = Dagligt: 24 timmar per drag
monkeys-reset = Vid bergets fot igen
monkeys-stay = Där de slutade
foot-stop = Inte tillåtet: draget måste få plats
foot-bounce = Den vänder och klättrar upp igen
order-bananas = Efter bananer
order-rating = Efter rating
cadence-monthly = En månad
cadence-quarterly = Ett kvartal
cadence-manual = Tills en moderator avslutar den
