## The replay

replay = Rückblick: Zug { $step } von { $moves }
replay-round = Runde { $round }
replay-moves = Züge { $first }–{ $last }
menu-round = Zu einer Runde springen
menu-part = Zu einem Abschnitt springen
menu-move = Zu einem Zug springen
button-coach = Den Coach fragen
button-animation-top-banana = Entscheidende Runde ansehen
button-animation-top-oder-flop = Abrechnung ansehen
button-share = In diesem Kanal teilen
animation-top-banana = Die entscheidende Runde
animation-top-oder-flop = { top-oder-flop-result }
shared-by = geteilt von { $name }

## The coach

coach = Der Coach
coach-thinking = 💭 Der Coach geht das Spiel durch …
coach-estimate = Die Gewinnchancen sind geschätzt, und zwar nur aus dem, was man beim Zug wissen konnte.
coach-no-mistakes = Keinen groben Fehler gefunden.
coach-move = Zug { $move }
menu-lesson = Wähle eine Lektion
button-first-lesson = Erste Lektion
button-next-lesson = Nächste Lektion
button-try-again = Noch mal versuchen
button-better-move = Besseren Zug zeigen

## A move in a lesson. What it does follows each of these.

coach-played = Gespielt: { $move }.
coach-find = 👉 Finde einen besseren Zug als { $played }.
coach-same-move = 🙂 Das ist der Zug aus dem Spiel: { $move }.
coach-no-better = 🙂 Nicht ganz: { $move }.
coach-try-another = 👉 Es geht besser. Probier einen anderen Zug!
coach-found = ✅ Gefunden: { $move }!
coach-wins-too = ✅ Damit gewinnst du die Runde: { $move }!
coach-no-fault = ✅ Hier sieht der Coach keinen klaren Fehler: { $move }.
coach-better = 💡 Der Coach empfiehlt: { $move }.
