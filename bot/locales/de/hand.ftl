## A hand's first line, which a lock screen shows: the heading, an emblem, then `hand-against`.

hand-against = { $game } gegen { $rivals }
hand-rivals = { $first } und { $last }
hand-more-rivals = { $count } weitere
hand-call = Du bist dran, { $mention }!
hand-call-again = ⏰ Du bist immer noch dran, { $mention }!
button-more-time = Mehr Zeit
more-time-from = ⏳ Mehr Zeit von { $names }.
refused-no-more-time = Für diesen Zug gibt es keine weitere Zeit.
refused-paused-too-often = Du hast die Person am Zug in dieser Stunde zu oft benachrichtigt. Eine Pause muss jetzt mit ihrem /pause beginnen.
hand-paused-for-you = ⏸️ Die anderen pausieren für dich. Dein Zug beendet die Pause.

## As text

button-as-text = Als Text
button-as-picture = Als Bild
option-text = text
command-preferences-text = Deine Hand kommt als Text statt als Bild, etwa für einen Screenreader
preferences-text-on = 📝 Deine Hand kommt als Text, mit allen Angaben in Worten.
preferences-text-off = 🖼️ Deine Hand kommt als Bild. Mit einem Screenreader wählst du besser Text.
button-text-on = Hand als Text
button-text-off = Hand als Bild

## Top Banana

banana-prompt-ledge = Auf welche Stufe?
banana-ended-goal = 🏁 Das Spiel endet: { $goal } Bananen für { $names }.
banana-ended-rounds = 🏁 Das Spiel endet: Runde { $rounds } war wie vereinbart die letzte.

## Top oder Flop

flop-values = Die Werte der Filme: { $values }
flop-then-value = { $change } ist der Wert des Films, vorher und nachher.
flop-then-draw = Danach ziehst du eine Karte.
flop-then-draw-unless = Du ziehst eine Karte, außer bei einem Anteil.
flop-then-hidden = Ein Anteil an { $films } liegt verdeckt.
flop-ended-films-finished = 🏁 Das Spiel endet: Alle fünf Filme sind fertig.
flop-ended-hand-empty = 🏁 Das Spiel endet: { $name } hat weder Karten noch Marker.
flop-ended-no-moves = 🏁 Das Spiel endet: Niemand kann mehr ziehen.

## A move's button: the warning, the film, what the move does, and one of the last two.
## All in 38 characters. $change reads like "6→2".

flop-label-ends = Spielende
flop-label-share = Anteil { $change }
flop-label-change = { $value } auf { $side } { $change }
flop-label-double = { $side } ×2: { $change }
flop-label-stop = { $side } stoppen
flop-label-keep = Anteil +{ $value }
flop-label-finish = fertig
