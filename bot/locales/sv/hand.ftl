## A hand's first line, which a lock screen shows: the heading, an emblem, then `hand-against`.

hand-against = { $game } mot { $rivals }
hand-rivals = { $first } och { $last }
hand-more-rivals = { $count } till
hand-call = Din tur, { $mention }!
hand-call-again = ⏰ Det är fortfarande din tur, { $mention }!
button-more-time = Mer tid
more-time-from = ⏳ Mer tid från { $names }.
refused-no-more-time = Det här draget kan inte få mer tid.
refused-paused-too-often = Du har aviserat den som står på tur för ofta den här timmen, så en paus måste börja med hens /paus.
hand-paused-for-you = ⏸️ De andra har pausat för din skull. Ditt drag avslutar pausen.

## As text

button-as-text = Som text
button-as-picture = Som bild
option-text = text
command-preferences-text = Få din hand i ord i stället för som bild, till exempel för en skärmläsare
preferences-text-on = 📝 Din hand kommer som text, med allt beskrivet i ord.
preferences-text-off = 🖼️ Din hand kommer som bild. Välj text om du använder skärmläsare.
button-text-on = Handen som text
button-text-off = Handen som bild

## Top Banana

banana-prompt-ledge = Till vilken avsats?
banana-ended-goal = 🏁 Spelet är slut: { $names } har nått { $goal } bananer.
banana-ended-rounds = 🏁 Spelet är slut: omgång { $rounds } var den sista, som avtalat.

## Top oder Flop

flop-values = Filmernas värden: { $values }
flop-then-value = { $change } är filmens värde, före och efter.
flop-then-draw = Sedan drar du ett nytt kort.
flop-then-draw-unless = Du drar ett kort, om du inte tar en andel.
flop-then-hidden = En andel i { $films } läggs dold.
flop-ended-films-finished = 🏁 Spelet är slut: alla fem filmer är klara.
flop-ended-hand-empty = 🏁 Spelet är slut: { $name } har varken kort eller markörer kvar.
flop-ended-no-moves = 🏁 Spelet är slut: ingen kan göra något drag.

## A move's button: the warning, the film, what the move does, and one of the last two.
## All in 38 characters. $change reads like "6→2".

flop-label-ends = spelet slutar
flop-label-share = Andel { $change }
flop-label-change = { $value } på { $side } { $change }
flop-label-double = { $side } ×2: { $change }
flop-label-stop = Stoppa { $side }
flop-label-keep = andel +{ $value }
flop-label-finish = klar
