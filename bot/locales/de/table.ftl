### At the table. $name and $names come in bold; $until reads like "in 3 Minuten".

table-number = Tisch { $number }
place-channel = { $channel }
place-thread = { $channel }
place-private = { practice }

## Buttons have at most 38 characters, which is what a phone shows.

button-join = Mitspielen
button-leave = Verlassen
button-add-computer = Computer dazu
button-start = Start
button-for-fun = Nur zum Spaß
button-make-it-count = Soll zählen
button-rules = Regeln
button-cancel-table = Tisch absagen
button-my-hand = Meine Hand
button-to-table = Zum Tisch
button-hint = Tipp
button-back = Zurück
button-come-back = Bin wieder da
button-resume = Fortsetzen
button-agree-pause = Der Pause zustimmen
button-agree-end = Fürs Beenden stimmen
button-give-up = Ja, Spiel verlassen
button-stay = Weiterspielen
button-rematch = Revanche
button-replay = Rückblick

## The lobby

# A longer heading wraps on a phone.
lobby = { $game }: Spiel mit!
lobby-rematch = { $game }: Revanche!
lobby-host = Gastgeber
lobby-opens = beginnt
lobby-free-seats =
    { $seats ->
        [0] Der Tisch ist voll. Alle am Tisch können starten.
        [one] 1 Platz ist frei.
       *[other] { $seats } Plätze sind frei.
    }
lobby-dms = Wenn du mitspielst, bekommst du deine Hand per DM. Mit /preferences schaltest du das aus.
lobby-opened = Dein Tisch ist offen. Warte, bis Freunde **Mitspielen** drücken, oder drück **Computer dazu**. Dann drück **Start**.
rematch-open = Du hast einen Platz in der Revanche: { $table }
left-lobby = Du hast den Tisch verlassen.
menu-piece = Wähle deinen Affen
menu-level = Wähle die Stärke eines Computers
menu-remove = Gastgeber: jemanden entfernen

set-up-rounds =
    { $value ->
        [one] 1 Runde
       *[other] { $value } Runden
    }
set-up-height = { $value } Stufen
set-up-monkeys = Affen bleiben zwischen den Runden stehen
set-up-foot = Affen kehren am Fuß um
set-up-unplayed = übrige Karten und Marker bringen je { $value }

## What a game counts for

counts-fully = Zählt für die Bananen der Saison und für die Wertung.
counts-bananas = Zählt für die Bananen der Saison. Die Wertung ändert sich nur mit den üblichen Optionen und wenn niemand bestimmt hat, wer beginnt.
counts-people-fully = Zählt für die Bananen der Saison und die Wertung, nur unter den Menschen.
counts-people-bananas = Zählt für die Bananen der Saison, nur unter den Menschen. Die Wertung bleibt.
counts-people-won =
    Zählt für die Saison unter den Menschen: { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    }.
counts-shared = Zählt für die Saison, bringt aber keine Bananen: Es wurde einvernehmlich beendet.
counts-event-only = Zählt für die Punkte des Events, aber nicht für die Saison.
counts-for-fun = Nur zum Spaß, mit Tipps: Es zählt nicht für die Saison.
counts-computer =
    { $people ->
        [one] Nur zum Spaß: Allein gegen Computer zählt ein Spiel nicht.
       *[other] Nur zum Spaß: Dieses Spiel zählt nicht für die Saison.
    }
counts-too-short = Zählt nicht: Es endete, bevor alle drei Züge gemacht hatten.
counts-left-early = Zählt nicht: Jemand ist ausgestiegen, bevor alle drei Züge gemacht hatten.
counts-no-result = Zählt nicht: Es gab kein Ergebnis.
counts-no-server = Nur zum Spaß: Ein Spiel außerhalb eines Servers zählt für keine Saison.
counts-void = Zählt nicht: Ein Moderator hat es annulliert.

## The board

turn-person = 👉 { $name } ist am Zug. Frist: { $until }.
turn-mine = 👉 **Du bist dran!** Frist: { $until }.
turn-computer = 💭 { $name } denkt nach …
turn-paused = ⏸️ Pause. Weiter geht es { $until }, oder früher mit **Fortsetzen**.
turn-stepped-out = ⏸️ Pause, bis { $name } zieht oder jemand fortsetzt. Spätestens { $until } geht es weiter.
turn-lobby = Wartet auf den Start.
turn-over = Das Spiel ist vorbei.
log-out-of-time = ⏰ (der Computer hat gespielt)
board-forfeited = Der Computer spielt für { $names } weiter.
board-reposted = Der Spielplan ist wieder ganz unten im Kanal.

## The hand

hand-your-turn = Du bist dran!
hand-reminder = ⏰ Du bist immer noch dran
hand-waiting = Deine Hand
hand-until = Frist: { $until }.
move-made = ✅ Dein Zug ist gemacht.
hint =
    💡 Mein Tipp: **{ $move }**.
    { $reason }


## Leaving, pausing and ending

my-tables = Deine Tische
came-back = Willkommen zurück! Der Platz gehört wieder dir.
paused = ⏸️ Das Spiel ist für bis zu eine Stunde pausiert.
paused-stepped-out = ⏸️ Das Spiel ist für bis zu eine Stunde pausiert. Der nächste Zug beendet die Pause.
resumed = Es geht weiter, mit der vollen Zeit für den Zug.

## The end

ending-played-out = Das Spiel ist vorbei.
ending-last-one-left = Nur eine Person war noch dabei, deshalb endete das Spiel vorzeitig.
ending-abandoned = Das Spiel wurde abgebrochen: Niemand hat mehr mitgespielt.
ending-out-of-reach = Das Spiel wurde abgebrochen: Ich konnte die Person am Zug zu lange weder per DM noch im Kanal erreichen.
ending-agreed = Alle waren dafür, das Spiel ohne Ergebnis zu beenden.
ending-shared = Alle, die noch mitspielten, haben das Spiel einvernehmlich beendet und teilen sich den ersten Platz.
ending-cancelled = Der Gastgeber hat diesen Tisch abgesagt. Mit /play eröffnest du einen neuen.
ending-idle = Dieser Tisch wurde geschlossen, weil niemand gestartet hat. Mit /play eröffnest du einen neuen.
ending-empty = Dieser Tisch wurde geschlossen, weil alle gegangen sind. Mit /play eröffnest du einen neuen.
ending-moderator = Ein Moderator hat diesen Tisch ohne Ergebnis beendet.
ending-channel-gone = Dieser Tisch wurde ohne Ergebnis geschlossen, weil sein Kanal gelöscht wurde.
ending-server-gone = Dieser Tisch wurde ohne Ergebnis geschlossen, weil ich von seinem Server entfernt wurde.
ending-damaged = Entschuldige: Die gespeicherten Daten dieses Tisches sind beschädigt, deshalb wurde er ohne Ergebnis geschlossen. Mit /play eröffnest du einen neuen.
held-headline = 🛠️ Dieser Tisch ist angehalten.
held-table = Entschuldigung: Ich kann seine gespeicherten Daten gerade nicht lesen. Die Uhr steht, und es geht von selbst weiter, sobald das behoben ist. Ihr könnt solange andere Spiele spielen. Wenn ihr alle nicht warten wollt, beendet /end ihn ohne Ergebnis.
place-forfeit-misses = hat zwei Züge verpasst
place-forfeit-left = hat das Spiel verlassen
gains-bananas = +{ $bananas } 🍌 in dieser Saison
gains-rank = Rang { $rank }
gains-rating = Wertung { $rating } ({ $change })
gains-rating-provisional = vorläufige Wertung { $rating }

## When the channel takes no messages

trouble-permissions = ⚠️ Ich kann den Tisch in { $channel } nicht zeigen. Bitte einen Moderator, mir dort diese Berechtigungen zu geben: { $permissions }. Du kannst per DM oder mit /hand weiterspielen.
trouble-no-access = ⚠️ Ich kann den Tisch in { $channel } nicht zeigen. Bitte einen Moderator zu prüfen, ob ich den Kanal ansehen, dort Nachrichten senden und Dateien anhängen darf. Du kannst per DM oder mit /hand weiterspielen.
trouble-locked = ⚠️ Ich kann den Tisch in { $channel } nicht zeigen, weil der Thread gesperrt ist. Bitte einen Moderator, ihn zu entsperren. Du kannst per DM weiterspielen.
trouble-automod = ⚠️ AutoMod blockiert die Nachricht zum Tisch in { $channel }, vielleicht wegen eines Namens. Bitte einen Moderator nachzusehen. Du kannst per DM oder mit /hand weiterspielen.
