## Choosing a table

which-table-hand = Welche Hand willst du sehen?
which-table-board = Welchen Spielplan willst du sehen?
which-table-leave = Welchen Tisch willst du verlassen?
which-table-pause = Welches Spiel willst du pausieren?
which-table-end = Welches Spiel willst du beenden?
table-is-over = Dieser Tisch ist beendet: { $table }
table-with = { $game } mit { $rivals }
turn-come-back = Du hast diesen Platz verloren, kannst ihn dir aber mit dem Knopf unten zurückholen.

## Questions before what can't be undone

question-for-good = Das lässt sich nicht rückgängig machen.
refused-changed = Seit meiner Frage hat sich etwas geändert, deshalb frage ich noch einmal.
button-never-mind = Lieber nicht
nothing-changed = Es bleibt alles, wie es war.
how-to-choose = Das änderst du mit { $command } und **{ $option }**.
cancel-confirm = Diesen Tisch für alle absagen?
button-cancel-now = Ja, Tisch absagen
end-confirm-alone = Dieses Spiel jetzt ohne Ergebnis beenden?
end-confirm-together = Dieses Spiel ohne Ergebnis beenden? Es endet, sobald alle zustimmen, die noch mitspielen.
end-confirm-shared = Dieses Spiel hier beenden? Es zählt trotzdem: Wer ausgeschieden ist, landet ganz hinten, und ihr anderen teilt euch den ersten Platz. Bananen gibt es keine. Es endet, sobald alle zustimmen, die noch mitspielen.
button-end-now = Ja, Spiel beenden
admin-end-table-confirm = Diesen Tisch für alle ohne Ergebnis beenden?
game-under-way = Das Spiel läuft.
button-end-table = Tisch beenden

## Leaving

leave-lobby-confirm = Diesen Tisch verlassen?
leave-confirm = **Dieses Spiel verlassen?** Du kannst nicht zurückkommen.
leave-loss = Es endet sofort und zählt für dich als Niederlage: letzter Platz, keine Bananen.
leave-last-place = Die anderen spielen weiter, und es zählt: Du landest hinter ihnen, ohne Bananen.
leave-last-place-if-it-counts = Die anderen spielen weiter. Sobald alle drei Züge gemacht haben, zählt es, und du landest hinter ihnen, ohne Bananen.
leave-unranked = Du landest auf dem letzten Platz. Dieses Spiel zählt nicht, also kostet es dich weder Bananen noch Wertung.
leave-event-only = Du landest auf dem letzten Platz. Das zählt für die Punkte des Events, aber nicht für die Saison.
leave-too-short = Es endet sofort. Noch nicht alle haben drei Züge gemacht, also zählt es für niemanden.
leave-no-result = Es endet sofort ohne Ergebnis, weil sonst niemand weiterspielen will.
leave-rating = Deine Wertung ändert sich wie bei einem verlorenen Spiel.
place-forfeit-no-member = kein aktives Mitglied mehr
ending-lost-seat-first = Der Computer lag für { $names } vorn, doch ein verlorener Platz landet hinten.
counts-met-too-often = Nur zum Spaß: Zwei von euch haben ihre zehn gewerteten Spiele für heute (UTC) aufgebraucht.
refused-timed-out = Du hast auf diesem Server gerade ein Timeout, deshalb kann ich dort nichts für dich posten.
refused-removed = Der Gastgeber hat dich von diesem Tisch entfernt. Mit /play eröffnest du deinen eigenen.

## Pausing and ending

votes-pause = ⏸️ Für eine Pause: { $names } ({ $agreed } von { $needed }).
votes-end = 🏳️ Für ein Ende ohne Ergebnis: { $names } ({ $agreed } von { $needed }).
votes-end-shared = 🏳️ Für ein Ende mit geteiltem ersten Platz, ohne Bananen: { $names } ({ $agreed } von { $needed }).
voted-pause = Du hast um eine Pause gebeten. Sie beginnt, wenn alle zustimmen, die noch mitspielen.
voted-pause-friends = Du hast um eine Pause gebeten. Sie beginnt, wenn alle zustimmen, die nicht gerade am Zug sind.
voted-end = Du hast vorgeschlagen, das Spiel ohne Ergebnis zu beenden. Es endet, wenn alle zustimmen, die noch mitspielen.
voted-end-shared = Du hast vorgeschlagen, das Spiel mit geteiltem ersten Platz zu beenden. Es endet, wenn alle zustimmen, die noch mitspielen.
vote-declined = Du hast abgelehnt, und es geht weiter.
vote-withdrawn = Du hast deinen Vorschlag zurückgezogen.
button-decline-pause = Pause ablehnen
button-decline-end = Gegen das Beenden stimmen
button-withdraw-pause = Zurückziehen: keine Pause
button-withdraw-end = Zurückziehen: weiterspielen
refused-no-request = Dieser Vorschlag gilt nicht mehr.
refused-not-your-request = Zurückziehen kann den Vorschlag nur, wer ihn gemacht hat. Du kannst zustimmen oder ablehnen.
paused-idle = Du hast zwei Züge verpasst, deshalb wartet das Spiel auf dich, bis zum { $until }.
turn-idle = ⏸️ Pause nach zwei verpassten Zügen. Spielt niemand weiter, endet das Spiel { $until }.
