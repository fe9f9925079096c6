## Choosing a table

which-table-hand = Which table's hand?
which-table-board = Which table's board?
which-table-leave = Which table do you want to leave?
which-table-pause = Which game do you want to pause?
which-table-end = Which game do you want to end?
table-is-over = This table is over: { $table }
table-with = { $game } with { $rivals }
turn-come-back = You have lost this seat, but its button wins it back.

## Questions before what can't be undone

question-for-good = This can't be undone.
refused-changed = Something has changed since I asked, so I ask again.
button-never-mind = Never mind
nothing-changed = Nothing was changed.
how-to-choose = To change it, use { $command } with **{ $option }**.
cancel-confirm = Cancel this table for everyone at it?
button-cancel-now = Yes, cancel the table
end-confirm-alone = End this game now, with no result?
end-confirm-together = End this game with no result? It ends as soon as everyone still playing agrees.
end-confirm-shared = End this game here? It still counts: whoever lost their seat is placed last, and the rest of you share first place. It pays no bananas. It ends as soon as everyone still playing agrees.
button-end-now = Yes, end the game
admin-end-table-confirm = End this table for everyone at it, with no result?
game-under-way = The game is under way.
button-end-table = End the table

## Leaving

leave-lobby-confirm = Leave this lobby?
leave-confirm = **Leave this game?** You can't come back.
leave-loss = It ends now, and counts as your loss: you are placed last, with no bananas.
leave-last-place = The others play on, and it counts: you are placed behind them, with no bananas.
leave-last-place-if-it-counts = The others play on. Once they have each made three moves it counts, and you are placed behind them, with no bananas.
leave-unranked = You are placed last. This game doesn't count, so it costs you no bananas and no rating.
leave-event-only = You are placed last. That counts for the event's points, but not for the season.
leave-too-short = It ends now. Not everyone has made three moves, so it counts for nobody.
leave-no-result = It ends now, with no result, since nobody else wants to play on.
leave-rating = Your rating moves as for a lost game.
place-forfeit-no-member = no longer a member in good standing
ending-lost-seat-first = The computer finished first for { $names }, but a lost seat is placed last.
counts-met-too-often = Just for fun: two of you have used up your ten ranked games today (UTC).
refused-timed-out = You are timed out on that server, so I can post nothing for you there just now.
refused-removed = The host removed you from this table. /play opens one of your own.

## Pausing and ending

votes-pause = ⏸️ For a pause: { $names } ({ $agreed } of { $needed }).
votes-end = 🏳️ For ending with no result: { $names } ({ $agreed } of { $needed }).
votes-end-shared = 🏳️ For ending here, with first place shared and no bananas: { $names } ({ $agreed } of { $needed }).
voted-pause = You have asked for a pause. It begins when everyone still playing agrees.
voted-pause-friends = You have asked for a pause. It begins when everyone but the player on turn agrees.
voted-end = You have asked to end the game with no result. It ends when everyone still playing agrees.
voted-end-shared = You have asked to end the game with first place shared. It ends when everyone still playing agrees.
vote-declined = You have declined, and play goes on.
vote-withdrawn = You have withdrawn your request.
button-decline-pause = Decline the pause
button-decline-end = Decline to end
button-withdraw-pause = Withdraw: no pause
button-withdraw-end = Withdraw: play on
refused-no-request = Nobody is asking for that any more.
refused-not-your-request = Only those who asked can withdraw. You can agree or decline.
paused-idle = You missed two turns, so the game waits for you, until { $until }.
turn-idle = ⏸️ Paused after two missed turns. Unless it is resumed, the game closes { $until }.
