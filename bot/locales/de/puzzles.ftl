command-puzzle = rätsel
command-puzzle-about = Löse das Top-Banana-Rätsel des Tages. Nur du siehst es
command-puzzle-date = Das Rätsel eines früheren Tages, zum Spaß: JJJJ-MM-TT
option-date = datum

puzzle-title = Rätsel vom { $day }
puzzle-level = Schwierigkeit { $level } von { $levels }
puzzle-try = Versuch { $number } von { $tries }
puzzle-for-fun = nur zum Spaß
puzzle-goal = **Steh am Ende der Runde am höchsten**, egal was die anderen tun. Der Gipfel ist Stufe { $height }.
puzzle-cards = Karten: { $cards }
puzzle-no-cards = keine Karten mehr
puzzle-barred = 🚫 Keine { $card }: gerade gespielt.
puzzle-right = ✅ Richtig! Jetzt bring es zu Ende.
puzzle-wrong = ❌ Nach **{ $move }** können dich die anderen aufhalten:
puzzle-solved = 🎉 **Gelöst!**
puzzle-ending = 🏁 { $places }
puzzle-solution = Die Lösung, Zug für Zug
puzzle-result-solved = Du hast es im { $number }. Versuch gelöst.
puzzle-result-failed = Deine drei Versuche sind aufgebraucht.
puzzle-tally = 🧩 Gelöste Rätsel: { $solved } · Serie: { $streak } · Rekord: { $best }
puzzle-shared-solved = { $name } hat es im { $number }. Versuch gelöst.
puzzle-shared-failed = { $name } hat es diesmal nicht geknackt.
puzzle-streak = 🔥 { $days } Tage in Folge
puzzle-pass-it-on = Leite die Nachricht an Freunde weiter oder kopiere ihren Text. Auf einem Server zeigt **Teilen** unter /puzzle sie dem Kanal.
button-solve = Lösen
button-puzzle-share = Teilen
button-puzzle-solution = Lösung
button-puzzle-again = Noch mal
button-puzzle-earlier = Vortag
button-puzzle-left-over = Gestriges zu Ende spielen
button-puzzle-today = Heute
command-preferences-time-zone = Wessen Mitternacht dein nächstes Rätsel bringt. Normalerweise die deines Servers
preferences-zone = 🕛 Dein Rätseltag richtet sich nach { $zone }.
button-servers-zone = Zeitzone meines Servers nutzen

refused-not-a-date = Dieses Datum verstehe ich nicht. Schreib es als Jahr-Monat-Tag, etwa 2026-03-31, oder wähle eins aus der Liste.
refused-puzzle-not-out = Dieses Rätsel gibt es noch nicht: Für dich ist noch der { $today } (`{ $zone }`). /puzzle öffnet das heutige, und in /preferences wählst du deine Zeitzone.
refused-puzzle-unfinished = Löse das Rätsel erst, oder verbrauche deine drei Versuche. Mit /puzzle kommst du zum heutigen.
refused-puzzle-shared = Dieses Ergebnis hast du hier schon geteilt.

## The daily post

puzzle-solvers = Gestern gelöst von { $names }.
puzzle-no-solvers = Das Rätsel von gestern hat hier niemand gelöst. Startet heute eure Serie!
puzzle-server-streak =
    { $days ->
        [one] 🔥 Serie dieses Servers: 1 Tag
       *[other] 🔥 Serie dieses Servers: { $days } Tage
    }

command-admin-puzzle = rätsel
command-admin-puzzle-about = Poste das Rätsel des Tages in einem Kanal, oder hör damit auf
command-admin-puzzle-channel = Wo es erscheint. Ohne Angabe: in diesem Kanal, oder gar nicht mehr, falls es schon läuft
admin-puzzle-turned-on = Das Rätsel wird einmal am Tag gepostet. Mit /admin puzzle ohne Kanal schaltest du das wieder aus.
admin-puzzle-turned-off = Das Rätsel wird nicht mehr gepostet. /puzzle geht weiterhin.
admin-puzzle-on = Rätsel des Tages: in { $channel }
admin-puzzle-resting = Rätsel des Tages: in { $channel }, ruht, bis jemand /puzzle benutzt
admin-puzzle-off = Rätsel des Tages: wird nicht gepostet
