## Looking back

replay = Replay: move { $step } of { $moves }
button-coach = Ask the coach
button-animation = Watch the deciding round
button-share = Share in this channel
animation = The deciding round
shared-by = shared by { $name }
coach = The coach
coach-thinking = 💭 The coach is going through the game…
coach-estimate = These are estimates, judged by what each player could know at the time.
coach-no-mistakes = No costly move found.
coach-move = Move { $move }
coach-exact = { $played } lost a won round; { $better } wins.
menu-lesson = See the board before a move
