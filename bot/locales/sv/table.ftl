### At the table. $name and $names come in bold; $until reads like "om 3 minuter".

table-number = Bord { $number }
place-channel = { $channel }
place-thread = { $channel }
place-private = { practice }

## Buttons have at most 38 characters, which is what a phone shows.

button-join = Gå med
button-leave = Lämna
button-add-computer = Lägg till dator
button-start = Starta
button-for-fun = Bara på skoj
button-make-it-count = Låt det räknas
button-rules = Regler
button-cancel-table = Ställ in spelet
button-my-hand = Min hand
button-to-table = Gå till bordet
button-hint = Tips
button-back = Tillbaka
button-come-back = Jag är tillbaka
button-resume = Fortsätt
button-agree-pause = Ja till paus
button-agree-end = Ja till att avsluta
button-give-up = Ja, lämna spelet
button-stay = Spela vidare
button-rematch = Revansch
button-replay = Repris

## The lobby

# A longer heading wraps on a phone.
lobby = { $game }: häng med!
lobby-rematch = { $game }: revansch!
lobby-host = värd
lobby-opens = börjar
lobby-free-seats =
    { $seats ->
        [0] Bordet är fullt. Alla vid bordet kan starta.
        [one] 1 plats är ledig.
       *[other] { $seats } platser är lediga.
    }
lobby-dms = Om du går med får du din hand som DM. Du kan stänga av det med /preferences.
lobby-opened = Ditt bord är öppet. Vänta tills dina vänner trycker på **Gå med**, eller tryck på **Lägg till dator**. Tryck sedan på **Starta**.
rematch-open = Du har en plats i revanschen: { $table }
left-lobby = Du har lämnat bordet.
menu-piece = Välj din apa
menu-level = Välj nivå för en dator
menu-remove = Värd: ta bort en spelare

set-up-rounds =
    { $value ->
        [one] 1 omgång
       *[other] { $value } omgångar
    }
set-up-height = { $value } avsatser
set-up-monkeys = aporna står kvar mellan omgångarna
set-up-foot = aporna vänder vid bergets fot
set-up-unplayed = kort och markörer som är kvar ger { $value } poäng styck

## What a game counts for

counts-fully = Räknas för säsongens bananer och för rating.
counts-bananas = Räknas för säsongens bananer. Ratingen ändras bara med de vanliga alternativen och när ingen har valt vem som börjar.
counts-people-fully = Räknas för säsongens bananer och rating, bara mellan människorna.
counts-people-bananas = Räknas för säsongens bananer, bara mellan människorna. Ratingen ändras inte.
counts-people-won =
    Räknas för säsongen mellan människorna: { $names } { $count ->
        [one] vinner
       *[other] delar segern
    }.
counts-shared = Räknas för säsongen men ger inga bananer: det avslutades i förtid.
counts-event-only = Räknas för evenemangets poäng, men inte för säsongen.
counts-for-fun = Bara på skoj, med tips: det räknas inte för säsongen.
counts-computer =
    { $people ->
        [one] Bara på skoj: ensam mot datorer räknas inte spelet.
       *[other] Bara på skoj: spelet räknas inte för säsongen.
    }
counts-too-short = Räknas inte: det tog slut innan alla hade gjort tre drag.
counts-left-early = Räknas inte: någon hoppade av innan alla hade gjort tre drag.
counts-no-result = Räknas inte: det blev inget resultat.
counts-no-server = Bara på skoj: ett spel utanför en server räknas inte för någon säsong.
counts-void = Räknas inte: en moderator har strukit det.

## The board

turn-person = 👉 På tur: { $name }. Tiden går ut { $until }.
turn-mine = 👉 **Din tur!** Tiden går ut { $until }.
turn-computer = 💭 { $name } tänker …
turn-paused = ⏸️ Paus. Spelet går vidare { $until }, eller när någon trycker på **Fortsätt**.
turn-stepped-out = ⏸️ Paus tills { $name } gör sitt drag eller någon fortsätter. Spelet går vidare senast { $until }.
turn-lobby = Väntar på start.
turn-over = Spelet är slut.
log-out-of-time = ⏰ (datorn gjorde draget)
board-forfeited = Datorn spelar vidare åt { $names }.
board-reposted = Spelplanen ligger längst ner i kanalen igen.

## The hand

hand-your-turn = Din tur!
hand-reminder = ⏰ Det är fortfarande din tur
hand-waiting = Din hand
hand-until = Tiden går ut { $until }.
move-made = ✅ Ditt drag är gjort.
hint =
    💡 Prova **{ $move }**.
    { $reason }


## Leaving, pausing and ending

my-tables = Dina bord
came-back = Välkommen tillbaka! Platsen är din igen.
paused = ⏸️ Spelet är pausat i upp till en timme.
paused-stepped-out = ⏸️ Spelet är pausat i upp till en timme. Nästa drag avslutar pausen.
resumed = Spelet går vidare, med full tid för draget.

## The end

ending-played-out = Spelet är slut.
ending-last-one-left = Bara en spelare var kvar, så spelet tog slut i förtid.
ending-abandoned = Spelet avbröts: ingen var kvar och spelade.
ending-out-of-reach = Spelet avbröts: det gick för lång tid utan att jag nådde den som stod på tur, vare sig via DM eller i kanalen.
ending-agreed = Alla var överens om att avsluta spelet utan resultat.
ending-shared = De som fortfarande spelade kom överens om att avsluta, och delar förstaplatsen.
ending-cancelled = Värden ställde in spelet. Med /play öppnar du ett nytt bord.
ending-idle = Bordet stängdes eftersom ingen startade spelet. Med /play öppnar du ett nytt.
ending-empty = Bordet stängdes eftersom alla gick. Med /play öppnar du ett nytt.
ending-moderator = En moderator avslutade det här bordet, utan resultat.
ending-channel-gone = Bordet stängdes utan resultat, eftersom kanalen togs bort.
ending-server-gone = Bordet stängdes utan resultat, eftersom jag togs bort från servern.
ending-damaged = Förlåt: bordets sparade data är skadade, så det stängdes utan resultat. Med /play öppnar du ett nytt.
held-headline = 🛠️ Det här bordet är vilande.
held-table = Förlåt: jag kan inte läsa dess sparade data just nu. Klockan står stilla, och spelet fortsätter av sig självt när felet är lagat. Ni kan spela andra spel under tiden. Om ingen av er vill vänta avslutar /end det utan resultat.
place-forfeit-misses = missade två drag
place-forfeit-left = lämnade spelet
gains-bananas = +{ $bananas } 🍌 den här säsongen
gains-rank = plats { $rank }
gains-rating = rating { $rating } ({ $change })
gains-rating-provisional = preliminär rating { $rating }

## When the channel takes no messages

trouble-permissions = ⚠️ Jag kan inte visa bordet i { $channel }. Be en moderator att ge mig de här behörigheterna där: { $permissions }. Du kan ändå spela via DM eller med /hand.
trouble-no-access = ⚠️ Jag kan inte visa bordet i { $channel }. Be en moderator att kolla att jag får se kanalen, skicka meddelanden och bifoga filer där. Du kan ändå spela via DM eller med /hand.
trouble-locked = ⚠️ Jag kan inte visa bordet i { $channel }, för tråden är låst. Be en moderator att låsa upp den. Du kan ändå spela via DM.
trouble-automod = ⚠️ AutoMod stoppar bordets meddelande i { $channel }, kanske på grund av en spelares namn. Be en moderator att titta på det. Du kan ändå spela via DM eller med /hand.
