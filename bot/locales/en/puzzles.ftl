command-puzzle = puzzle
command-puzzle-about = Solve today's Top Banana puzzle. Only you see it
command-puzzle-date = A past day's puzzle, for fun: YYYY-MM-DD
option-date = date

puzzle-title = Puzzle of { $day }
puzzle-level = Level { $level } of { $levels }
puzzle-try = try { $number } of { $tries }
puzzle-for-fun = just for fun
puzzle-goal = **Finish this round highest**, whatever the others do. The summit is ledge { $height }.
puzzle-cards = holds { $cards }
puzzle-no-cards = no cards left
puzzle-barred = 🚫 No { $card } now: it was just played.
puzzle-right = ✅ Right! Now finish it.
puzzle-wrong = ❌ After **{ $move }** the others can stop you:
puzzle-solved = 🎉 **Solved!**
puzzle-ending = 🏁 { $places }
puzzle-solution = The solution, move by move
puzzle-result-solved = You solved it on try { $number }.
puzzle-result-failed = Your three tries are used up.
puzzle-tally = 🧩 Puzzles solved: { $solved } · streak: { $streak } · best: { $best }
puzzle-shared-solved = { $name } solved it on try { $number }.
puzzle-shared-failed = { $name } was stumped this time.
puzzle-streak = 🔥 { $days } days in a row
puzzle-pass-it-on = Forward that message to a friend, or copy its text. In a server, **Share** under /puzzle shows it to the channel.
button-solve = Solve
button-puzzle-share = Share
button-puzzle-solution = Solution
button-puzzle-again = Play again
button-puzzle-earlier = Day before
button-puzzle-left-over = Finish yesterday's
button-puzzle-today = Today
command-preferences-time-zone = Whose midnight brings your next puzzle. Normally your server's
preferences-zone = 🕛 Your puzzle's day goes by { $zone }.
button-servers-zone = Use my server's time zone

refused-not-a-date = I can't read that date. Write it as year-month-day, like 2026-03-31, or choose one from the list.
refused-puzzle-not-out = That puzzle isn't out yet: for you it is still { $today } (`{ $zone }`). /puzzle opens today's, and /preferences sets your time zone.
refused-puzzle-unfinished = First solve that puzzle, or use up your three tries. /puzzle takes you to today's.
refused-puzzle-shared = You have already shared this result here.

## The daily post

puzzle-solvers = Solved yesterday by { $names }.
puzzle-no-solvers = Nobody here solved yesterday's. Start the server's streak today!
puzzle-server-streak =
    { $days ->
        [one] 🔥 This server's streak: 1 day
       *[other] 🔥 This server's streak: { $days } days
    }

command-admin-puzzle = puzzle
command-admin-puzzle-about = Post the daily puzzle in a channel, or stop posting it
command-admin-puzzle-channel = Where to post it. Leave it out to start in this channel, or to stop if it is on
admin-puzzle-turned-on = The puzzle will be posted once a day. To stop that, use /admin puzzle without a channel.
admin-puzzle-turned-off = The puzzle will no longer be posted. /puzzle still works.
admin-puzzle-on = Daily puzzle: in { $channel }
admin-puzzle-resting = Daily puzzle: in { $channel }, resting until someone uses /puzzle
admin-puzzle-off = Daily puzzle: not posted
