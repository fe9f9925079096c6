## The replay

replay = Replay: move { $step } of { $moves }
replay-round = Round { $round }
replay-moves = Moves { $first }–{ $last }
menu-round = Jump to a round
menu-part = Jump to a part of the game
menu-move = Jump to a move
button-coach = Ask the coach
button-animation-top-banana = Watch the deciding round
button-animation-top-oder-flop = Watch the reveal
button-share = Share in this channel
animation-top-banana = The deciding round
animation-top-oder-flop = { top-oder-flop-result }
shared-by = shared by { $name }

## The coach

coach = The coach
coach-thinking = 💭 The coach is going through the game…
coach-estimate = These are estimates of the chance of winning, from what each player could know at the time.
coach-no-mistakes = No costly move found.
coach-move = Move { $move }
menu-lesson = Choose a lesson
button-first-lesson = First lesson
button-next-lesson = Next lesson
button-try-again = Try again
button-better-move = Show the better move

## A move in a lesson. What it does follows each of these.

coach-played = Played: { $move }.
coach-find = 👉 Find a better move than { $played }.
coach-same-move = 🙂 That is the move from the game: { $move }.
coach-no-better = 🙂 Not quite: { $move }.
coach-try-another = 👉 There is a better move. Try another!
coach-found = ✅ You found it: { $move }!
coach-wins-too = ✅ That wins the round: { $move }!
coach-no-fault = ✅ The coach finds no clear fault with { $move }.
coach-better = 💡 The coach's move: { $move }.
