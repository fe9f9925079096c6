## A hand's first line, which a lock screen shows: the heading, an emblem, then `hand-against`.

hand-against = { $game } against { $rivals }
hand-rivals = { $first } and { $last }
hand-more-rivals = { $count } more
hand-call = Your turn, { $mention }!
hand-call-again = ⏰ It's still your turn, { $mention }!
button-more-time = More time
more-time-from = ⏳ More time from { $names }.
refused-no-more-time = This turn can't be given more time.
refused-paused-too-often = You have notified the player on turn too often this hour, so a pause must begin with their /pause.
hand-paused-for-you = ⏸️ The others have paused for you. Your move ends the pause.

## As text

button-as-text = As text
button-as-picture = As picture
option-text = text
command-preferences-text = Get your hand in words instead of a picture, as for a screen reader
preferences-text-on = 📝 Your hand comes as text, with every fact in words.
preferences-text-off = 🖼️ Your hand comes as a picture. With a screen reader, choose text.
button-text-on = Hands as text
button-text-off = Hands as pictures

## Top Banana

banana-prompt-ledge = To which ledge?
banana-ended-goal = 🏁 The game ends: { $names } reached { $goal } bananas.
banana-ended-rounds = 🏁 The game ends: round { $rounds } was the last, as agreed.

## Top oder Flop

flop-values = The films' values: { $values }
flop-then-value = { $change } is the film's value, before and after.
flop-then-draw = You then draw a card.
flop-then-draw-unless = You draw a card, unless you take a share.
flop-then-hidden = A share in { $films } goes face down.
flop-ended-films-finished = 🏁 The game ends: all five films are finished.
flop-ended-hand-empty = 🏁 The game ends: { $name } has no cards or markers left.
flop-ended-no-moves = 🏁 The game ends: nobody can move.

## A move's button: the warning, the film, what the move does, and one of the last two.
## All in 38 characters. $change reads like "6→2".

flop-label-ends = ends the game
flop-label-share = Share { $change }
flop-label-change = { $value } to { $side } { $change }
flop-label-double = { $side } ×2: { $change }
flop-label-stop = Stop { $side }
flop-label-keep = share +{ $value }
flop-label-finish = finished
