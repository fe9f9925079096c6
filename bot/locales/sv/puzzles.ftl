command-puzzle = kluring
command-puzzle-about = Lös dagens kluring i Top Banana. Bara du ser den
command-puzzle-date = En tidigare dags kluring, på skoj: ÅÅÅÅ-MM-DD
option-date = datum

puzzle-title = Kluringen för { $day }
puzzle-level = Nivå { $level } av { $levels }
puzzle-try = försök { $number } av { $tries }
puzzle-for-fun = bara på skoj
puzzle-goal = **Stå högst när omgången är slut**, vad de andra än gör. Toppen är avsats { $height }.
puzzle-cards = har { $cards }
puzzle-no-cards = inga kort kvar
puzzle-barred = 🚫 Ingen { $card }:a nu: den spelades just.
puzzle-right = ✅ Rätt! Ro det i hamn nu.
puzzle-wrong = ❌ Efter **{ $move }** kan de andra stoppa dig:
puzzle-solved = 🎉 **Löst!**
puzzle-ending = 🏁 { $places }
puzzle-solution = Lösningen, drag för drag
puzzle-result-solved = Du löste den på försök { $number }.
puzzle-result-failed = Dina tre försök är slut.
puzzle-tally = 🧩 Lösta kluringar: { $solved } · svit: { $streak } · rekord: { $best }
puzzle-shared-solved = { $name } löste den på försök { $number }.
puzzle-shared-failed = { $name } gick bet den här gången.
puzzle-streak = 🔥 { $days } dagar i rad
puzzle-pass-it-on = Vidarebefordra meddelandet till en vän, eller kopiera texten. På en server visar **Dela** under /puzzle det för kanalen.
button-solve = Lös
button-puzzle-share = Dela
button-puzzle-solution = Lösning
button-puzzle-again = Spela igen
button-puzzle-earlier = Dagen före
button-puzzle-left-over = Gör klart gårdagens
button-puzzle-today = I dag
command-preferences-time-zone = Vilken midnatt som ger dig nästa kluring. Normalt din servers
preferences-zone = 🕛 Din kluringsdag följer { $zone }.
button-servers-zone = Använd min servers tidszon

refused-not-a-date = Det datumet förstår jag inte. Skriv det som år-månad-dag, till exempel 2026-03-31, eller välj ett i listan.
refused-puzzle-not-out = Den kluringen har inte kommit än: för dig är det fortfarande { $today } (`{ $zone }`). /puzzle öppnar dagens, och i /preferences väljer du din tidszon.
refused-puzzle-unfinished = Lös kluringen först, eller använd dina tre försök. Med /puzzle kommer du till dagens.
refused-puzzle-shared = Du har redan delat det här resultatet här.

## The daily post

puzzle-solvers = Gårdagens kluring löstes av { $names }.
puzzle-no-solvers = Ingen här löste gårdagens kluring. Starta serverns svit i dag!
puzzle-server-streak =
    { $days ->
        [one] 🔥 Serverns svit: 1 dag
       *[other] 🔥 Serverns svit: { $days } dagar
    }

command-admin-puzzle = kluring
command-admin-puzzle-about = Lägg upp dagens kluring i en kanal, eller sluta med det
command-admin-puzzle-channel = Var den läggs upp. Utelämna för att börja här, eller för att sluta om den redan läggs upp
admin-puzzle-turned-on = Kluringen läggs upp en gång om dagen. Använd /admin puzzle utan kanal för att stänga av det.
admin-puzzle-turned-off = Kluringen läggs inte upp längre. /puzzle fungerar fortfarande.
admin-puzzle-on = Dagens kluring: i { $channel }
admin-puzzle-resting = Dagens kluring: i { $channel }, vilar tills någon använder /puzzle
admin-puzzle-off = Dagens kluring: läggs inte upp
