## The replay

replay = Repris: drag { $step } av { $moves }
replay-round = Omgång { $round }
replay-moves = Drag { $first }–{ $last }
menu-round = Hoppa till en omgång
menu-part = Hoppa till en del av spelet
menu-move = Hoppa till ett drag
button-coach = Fråga tränaren
button-animation-top-banana = Se den avgörande omgången
button-animation-top-oder-flop = Se avslöjandet
button-share = Dela i den här kanalen
animation-top-banana = Den avgörande omgången
animation-top-oder-flop = { top-oder-flop-result }
shared-by = delad av { $name }

## The coach

coach = Tränaren
coach-thinking = 💭 Tränaren går igenom spelet …
coach-estimate = Det här är uppskattningar av vinstchansen, utifrån vad varje spelare kunde veta just då.
coach-no-mistakes = Inget allvarligt misstag hittades.
coach-move = Drag { $move }
menu-lesson = Välj en lektion
button-first-lesson = Första lektionen
button-next-lesson = Nästa lektion
button-try-again = Försök igen
button-better-move = Visa det bättre draget

## A move in a lesson. What it does follows each of these.

coach-played = Spelat: { $move }.
coach-find = 👉 Hitta ett bättre drag än { $played }.
coach-same-move = 🙂 Det är draget från spelet: { $move }.
coach-no-better = 🙂 Inte riktigt: { $move }.
coach-try-another = 👉 Det finns ett bättre drag. Prova ett annat!
coach-found = ✅ Du hittade det: { $move }!
coach-wins-too = ✅ Då vinner du omgången: { $move }!
coach-no-fault = ✅ Tränaren ser inget tydligt fel med { $move }.
coach-better = 💡 Tränarens drag: { $move }.
