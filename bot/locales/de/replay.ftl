## Looking back

replay = Rückblick: Zug { $step } von { $moves }
button-coach = Den Coach fragen
button-animation = Entscheidende Runde ansehen
button-share = In diesem Kanal teilen
animation = Die entscheidende Runde
shared-by = geteilt von { $name }
coach = Der Coach
coach-thinking = 💭 Der Coach geht das Spiel durch …
coach-estimate = Das sind Schätzungen, gemessen an dem, was man jeweils wissen konnte.
coach-no-mistakes = Keinen teuren Fehler gefunden.
coach-move = Zug { $move }
coach-exact = { $played } hat eine gewonnene Runde verschenkt; { $better } gewinnt.
menu-lesson = Sieh dir den Spielplan vor einem Zug an
