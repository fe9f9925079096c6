## Commands

command-event = event
command-event-about = Richte in diesem Kanal einen Spieleabend oder ein Turnier ein
command-events = events
command-events-about = Die Spieleabende und Turniere dieses Servers
option-start = beginn
option-games = spiele
option-size = tischgröße
option-repeat = wiederholen
command-event-top-banana = top-banana
command-event-top-banana-about = Ein Spieleabend oder ein Turnier mit Top Banana
command-event-top-banana-start = Wann es losgeht, etwa „Freitag 20 Uhr“ oder „in 30 Minuten“
command-event-top-banana-games = Wie viele Spiele jede Person spielt. Normalerweise 3
command-event-top-banana-size = Wie viele an einem Tisch sitzen. Normalerweise 4
command-event-top-banana-pace = Wie lange ein Zug dauern darf. Mit „Täglich“ wird es ein Turnier über Wochen
command-event-top-banana-repeat = Ob es regelmäßig stattfindet
command-event-top-banana-name = Wie es heißen soll
command-event-top-banana-rounds = { command-play-top-banana-rounds }
command-event-top-banana-height = { command-play-top-banana-height }
command-event-top-banana-monkeys = { command-play-top-banana-monkeys }
command-event-top-banana-foot = { command-play-top-banana-foot }
command-event-top-oder-flop = top-oder-flop
command-event-top-oder-flop-about = Ein Spieleabend oder ein Turnier mit Top oder Flop
command-event-top-oder-flop-start = { command-event-top-banana-start }
command-event-top-oder-flop-games = { command-event-top-banana-games }
command-event-top-oder-flop-size = { command-event-top-banana-size }
command-event-top-oder-flop-pace = { command-event-top-banana-pace }
command-event-top-oder-flop-repeat = { command-event-top-banana-repeat }
command-event-top-oder-flop-name = { command-event-top-banana-name }
command-event-top-oder-flop-unplayed = { command-play-top-oder-flop-unplayed }
repeat-weekly = Jede Woche
repeat-monthly = Jeden Monat
repeat-once = Nur einmal
repeat-on-weekday =
    { $week ->
        [1] Am ersten
        [2] Am zweiten
        [3] Am dritten
        [4] Am vierten
       *[5] Am letzten
    } { $weekday } im Monat

## The start

event-created = Der Termin steht: { $date }, { $left }. Wenn du mitspielen willst, drück wie alle **Anmelden**.

## The poster and the lists

events = Spieleabende und Turniere
events-none = Es ist nichts geplant. Wer Events oder den Server verwalten darf, kann das mit /event ändern.
event-night = Spieleabend mit { $game }
event-cup = Turnier in { $game }
event-format =
    { $games ->
        [one] ein Spiel, an { $size }er-Tischen
       *[other] je { $games } Spiele, an { $size }er-Tischen
    }
event-starts = Beginn: { $date }, { $left }.
event-check-in = Es geht { $start } los. Drück **Ich bin da**, damit du einen Platz bekommst.
event-delayed = Ich war eine Weile offline, deshalb habt ihr noch Zeit, euch wieder einzufinden.
event-too-few = Noch sind zu wenige da, deshalb warten wir bis { $until }.
event-waits-for-table = Wir warten auf das Ende eines anderen Spiels. Spätestens { $start } wird es pausiert, und es geht los.
event-playing = Spiel { $number } von { $games } läuft.
event-break = Spiel { $number } von { $games } beginnt { $start }.
event-called-off = Abgesagt: { $why }
event-cut-short = Vorzeitig beendet: { $why }
event-outcome-played = Alle Spiele sind gespielt. Schön, dass ihr da wart!
event-outcome-too-few = Es waren weniger als zwei Leute zum Spielen da.
event-outcome-too-late = Ich war stundenlang offline, als gespielt werden sollte. Tut mir leid!
event-outcome-no-room = Auf diesem Server sind schon zu viele Tische offen.
event-outcome-skipped = Dieser Termin fällt aus. Für den nächsten kann man sich schon anmelden.
event-outcome-cancelled = Die Spielleitung hat dieses Event abgesagt.
event-outcome-place-gone = Der Kanal ist weg, oder ich wurde vom Server entfernt.
event-outcome-ended = Die Spielleitung hat früher Schluss gemacht. Schön, dass ihr da wart!
event-nobody-yet = Noch hat sich niemand angemeldet.
event-count = { $count } angemeldet
event-coming = Dabei ({ $count }): { $names }
event-here = Da ({ $count }): { $names }
event-awaited = Noch nicht da ({ $count }): { $names }
event-waiting-for = Wir warten auf ({ $count }): { $names }
event-warming-up = Noch in einem anderen Spiel ({ $count }): { $names }
event-sitting-out = Diesmal spielfrei ({ $count }): { $names }
event-waiting = Im nächsten Spiel dabei ({ $count }): { $names }
event-joining = Ab dem nächsten Spiel dabei ({ $count }): { $names }
event-one-sits-out = Eine Person davon setzt aus.
event-more-tables =
    { $count ->
        [one] und ein weiterer Tisch
       *[other] und { $count } weitere Tische
    }
event-winners =
    { $count ->
        [one] 👑 Sieg für { $names }
       *[other] 👑 Geteilter Sieg für { $names }
    }
event-standings-alt = Punktestand: { $places }
event-no-standings = Noch zählt kein Spiel.
event-scoring = Der erste Platz bringt 24 Punkte, der letzte 0, die übrigen liegen gleichmäßig dazwischen. Bei Gleichstand zählt die stärkere Konkurrenz (⚖️ ihr Punkteschnitt), dann die Zahl der Siege.
event-titles = Gewonnene Spieleabende und Turniere: { $count }
event-mirror-about = Wenn du mitspielen willst, drück in { $channel } auf „Anmelden“.
button-sign-up = Anmelden
button-every-time = Jedes Mal
button-sign-off = Abmelden
button-here = Ich bin da
button-my-table = Mein Tisch
button-standings = Punktestand
button-organise = Verwalten
button-show-event = Ansehen
button-to-event = Zum Event

## Answers and notices

event-signed-up = Du bist angemeldet. Ich erinnere dich { $opens }: Drück dann **Ich bin da**.
event-checked-in = Du bist dabei. Es geht { $start } los, und ich sage dir, wenn du dran bist.
event-in-but-too-few = Du bist dabei. Es fehlt noch jemand, und wir warten bis { $until }.
event-every-time = Ich melde dich auch für jeden weiteren Termin an, bis du dich abmeldest oder zweimal hintereinander fehlst.
event-in-next-game = Du bist dabei und bekommst im nächsten Spiel einen Platz.
event-withdrawn = Du bist abgemeldet und bekommst keinen weiteren Platz. Deine Punkte bleiben dir.
event-no-more-dates = Auch für spätere Termine melde ich dich nicht mehr an.
event-game-waits = Dein laufendes Spiel wartet aber weiter auf deine Züge.
event-ask-leave = Du sitzt an keinem Tisch, aber bei { $name } bekommst du wieder einen Platz. Willst du dich abmelden?
leave-seated-again = Wenn du nur dieses Spiel verlässt, bekommst du im nächsten wieder einen Platz.
button-give-up-night = Auch den Abend verlassen
button-give-up-cup = Auch das Turnier verlassen
event-moved-headline = 📅 Neue Zeit
event-moved = Der neue Beginn: { $date }, { $left }. Du bleibst angemeldet.
event-reminder-headline = ⏰ Bist du da?
event-waiting-for-you = Noch sind zu wenige da, deshalb warten wir bis { $until } auf dich. Drück **Ich bin da**, damit du einen Platz bekommst.
event-begun-without-you = Wir haben schon ohne dich angefangen.
event-press-for-next = Drück **Ich bin da**, um im nächsten Spiel dabei zu sein.
event-warm-up-headline = ⏳ Du bist in einem anderen Spiel
event-warm-up = Läuft Tisch { $number } noch, wenn es losgeht, warten wir höchstens fünf Minuten. Dann pausiert er, bis du wieder frei bist.
event-sits-out-headline = ☕ Du setzt dieses Spiel aus
event-sits-out = Ihr seid eine ungerade Zahl. Für dieses Spiel bekommst du den Schnitt deiner eigenen Spiele.
event-busy-headline = 🪑 Dieses Spiel hat ohne dich begonnen
event-busy = Du sitzt in dem Kanal am Tisch eines anderen Events, oder an zu vielen Tischen. Sobald du dort fertig bist oder gehst, bekommst du in weiteren Spielen einen Platz.
event-dropped-headline = 💤 Bist du noch da?
event-dropped = Du hast deine Züge verpasst, deshalb habe ich dich abgemeldet. Deine Punkte bleiben.
event-removed-headline = 🚪 Du wurdest entfernt
event-removed = Die Spielleitung hat dich aus den weiteren Spielen dieses Events genommen.
event-end-headline = 🏁 Vorbei
event-your-place = Dein Platz: { $rank } von { $count }. Deine Punkte: { $points }.
event-in-next-date = Für den nächsten Termin bist du angemeldet: { $date }.
event-lapsed-headline = { event-end-headline }
event-lapsed = Du hast zweimal hintereinander gefehlt, deshalb melde ich dich nicht mehr an. Mit **Jedes Mal** beim nächsten Termin geht es weiter.

## Organising

button-start-now = Jetzt starten
button-skip-date = Termin ausfallen lassen
button-end-tonight = Für heute beenden
button-end-cup = Dieses Turnier beenden
button-event-start-now = Ja, jetzt starten
button-event-end-now = Ja, sofort beenden
button-event-end-later = Nach diesem Spiel
button-cancel-event = Event absagen
button-event-skip-now = Ja, ausfallen lassen
button-event-cancel-now = Ja, absagen
button-event-remove-now = Ja, entfernen
button-event-call-time-now = Ja, abpfeifen
event-menu-remove = Eine Person entfernen …
event-menu-call-time = Einen Tisch abpfeifen …
event-ask-skip = Diesen Termin ausfallen lassen? Wer angemeldet ist, erfährt es, und die Anmeldung für den nächsten beginnt.
event-ask-start = Jetzt starten? Geplant ist { $date }, { $left }. Alle { $count } Angemeldeten kommen sofort an die Tische, ob sie da sind oder nicht.
event-ask-end = Früher Schluss machen? Die bisherigen Spiele entscheiden, wer gewinnt.
event-ask-end-tables = Endet es sofort, werden die laufenden Spiele abgepfiffen.
event-ask-end-series = Die späteren Termine bleiben.
event-ends-now = Hier ist Schluss. Das Ergebnis folgt im Kanal.
event-ends-later = Nach diesem Spiel ist Schluss.
event-ask-cancel = Dieses Event samt allen späteren Terminen absagen? Niemand gewinnt es. Laufende Spiele gehen als normale Spiele weiter.
event-ask-remove = <@{ $user }> entfernen? Eine neue Anmeldung für diesen Termin ist dann nicht möglich. Punkte und ein laufendes Spiel bleiben.
event-ask-call-time =
    { $ending ->
        [called-early] Tisch { $number } abpfeifen? Noch nicht alle haben drei Züge gemacht, also endet das Spiel ohne Ergebnis und bringt keine Punkte.
       *[time-called] Tisch { $number } abpfeifen? Das Spiel endet sofort und wird nach dem jetzigen Stand gewertet.
    }
event-has-removed = <@{ $user }> wurde entfernt.
ending-time-called = Das Spiel wurde abgepfiffen und nach dem letzten Stand gewertet.
ending-called-early = Das Spiel wurde abgepfiffen, bevor alle drei Züge gemacht hatten. Es hat kein Ergebnis und bringt keine Punkte.

## Refusals

refused-not-an-organiser = Dafür brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“. /events zeigt, was geplant ist.
refused-no-such-event = Dieses Event kenne ich hier nicht. /events zeigt, was geplant ist.
refused-too-many-events = Dieser Server hat schon { $limit } Events, mehr geht nicht. Sag zuerst eines ab.
refused-event-full = Dieses Event ist voll: { $limit } Leute sind angemeldet.
refused-event-over = Dieses Event ist vorbei. /events zeigt, was geplant ist.
refused-event-begun = Dieses Event hat schon begonnen.
refused-event-not-begun = Dieses Event hat noch nicht begonnen. Du kannst es ändern, ausfallen lassen oder absagen.
refused-not-a-series = Dieses Event wiederholt sich nicht. Drück stattdessen **Anmelden**.
refused-time-passed = Diese Zeit ist inzwischen vorbei. Wähl eine andere.
refused-not-in-its-server = Du bist nicht mehr auf dem Server dieses Events oder hast dort ein Timeout, deshalb stehst du nicht mehr auf der Liste.
refused-event-goes-on = Der Spieleabend geht weiter, und ich teile euch für das nächste Spiel ein. Für eine Revanche ist danach Zeit.
refused-last-game-begun = Das letzte Spiel läuft schon, es gibt also keinen Platz mehr.
refused-not-signed-up = Du bist nicht angemeldet. **Anmelden** findest du in der Nachricht zum Event.
refused-not-an-entrant = <@{ $user }> ist nicht angemeldet.
refused-removed-from-event = Die Spielleitung hat dich aus diesem Event entfernt.
refused-too-few-here = Zum Starten müssen mindestens { $least } Leute da und frei sein.
refused-no-event-table = Du sitzt gerade an keinem Tisch dieses Events.
refused-paused-for-event = ⏸️ Pausiert für den Spieleabend. Es geht von selbst weiter, sobald alle wieder frei sind.
