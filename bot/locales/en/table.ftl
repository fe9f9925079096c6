### At the table. $name and $names come in bold; $until reads like "in 3 minutes".

table-number = Table { $number }
place-channel = { $channel }
place-thread = { $channel }
place-private = { practice }

## Buttons have at most 38 characters, which is what a phone shows.

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-start = Start
button-for-fun = Just for fun
button-make-it-count = Make it count
button-rules = Rules
button-cancel-table = Cancel table
button-my-hand = My hand
button-to-table = Go to the table
button-hint = Hint
button-back = Back
button-come-back = I'm back
button-resume = Resume
button-agree-pause = Agree to pause
button-agree-end = Agree to end
button-give-up = Yes, leave the game
button-stay = Keep playing
button-rematch = Rematch
button-replay = Replay

## The lobby

lobby = { $game }: who's in?
lobby-rematch = { $game }: rematch!
lobby-host = host
lobby-opens = opens
lobby-free-seats =
    { $seats ->
        [0] The table is full. Anyone seated can start.
        [one] 1 seat is free.
       *[other] { $seats } seats are free.
    }
lobby-dms = Joining means that you get your hand by DM. /preferences turns that off.
lobby-opened = Your table is open. Wait for friends to press **Join**, or press **Add computer**. Then press **Start**.
rematch-open = You have a seat in the rematch: { $table }
left-lobby = You have left the table.
menu-piece = Choose your monkey
menu-level = Choose a computer's level
menu-remove = Host: remove a player

set-up-rounds =
    { $value ->
        [one] 1 round
       *[other] { $value } rounds
    }
set-up-height = { $value } ledges
set-up-monkeys = monkeys stay between rounds
set-up-foot = monkeys bounce at the foot
set-up-unplayed = cards and markers left score { $value } each

## What a game counts for

counts-fully = Counts for season bananas and skill ratings.
counts-bananas = Counts for season bananas. Ratings move only with the usual options and no named opener.
counts-people-fully = Counts for season bananas and skill ratings, among the people only.
counts-people-bananas = Counts for season bananas, among the people only. Ratings don't move.
counts-people-won =
    Counts for the season among the people: { $names } { $count ->
        [one] wins
       *[other] win
    }.
counts-shared = Counts for the season, but pays no bananas: it was ended by agreement.
counts-event-only = Counts for the event's points, but not for the season.
counts-for-fun = Just for fun, with hints: it doesn't count for the season.
counts-computer =
    { $people ->
        [one] Just for fun: alone against computers, a game doesn't count.
       *[other] Just for fun: this game doesn't count for the season.
    }
counts-too-short = Doesn't count: it ended before everyone had made three moves.
counts-left-early = Doesn't count: someone dropped out before everyone had made three moves.
counts-no-result = Doesn't count: it had no result.
counts-no-server = Just for fun: a game outside a server doesn't count for a season.
counts-void = Doesn't count: a moderator voided it.

## The board

turn-person = 👉 { $name } to move. Time runs out { $until }.
turn-mine = 👉 **Your turn!** Time runs out { $until }.
turn-computer = 💭 { $name } is thinking…
turn-paused = ⏸️ Paused. Play goes on { $until }, or when a player resumes.
turn-stepped-out = ⏸️ Paused until { $name } moves or a player resumes. At the latest, play goes on { $until }.
turn-lobby = Waiting to start.
turn-over = The game is over.
log-out-of-time = ⏰ (the computer moved)
board-forfeited = The computer plays on for { $names }.
board-reposted = The board is at the bottom of the channel again.

## The hand

hand-your-turn = Your turn!
hand-reminder = ⏰ It's still your turn
hand-waiting = Your hand
hand-until = Time runs out { $until }.
move-made = ✅ Your move is made.
hint =
    💡 Try **{ $move }**.
    { $reason }


## Leaving, pausing and ending

my-tables = Your tables
came-back = Welcome back! The seat is yours again.
paused = ⏸️ The game is paused for up to an hour.
paused-stepped-out = ⏸️ The game is paused for up to an hour. The next move ends the pause.
resumed = Play goes on, with a full turn.

## The end

ending-played-out = The game is over.
ending-last-one-left = Only one player was left, so the game ended early.
ending-abandoned = The game was abandoned: nobody was left playing.
ending-out-of-reach = The game was abandoned: for too long, I could reach the player on turn neither by DM nor in the channel.
ending-agreed = Everyone agreed to end the game with no result.
ending-shared = Those who were still playing agreed to end the game, and share first place.
ending-cancelled = The host cancelled this table. /play opens a new one.
ending-idle = This table closed because nobody started it. /play opens a new one.
ending-empty = This table closed because everyone left. /play opens a new one.
ending-moderator = A moderator ended this table, with no result.
ending-channel-gone = This table closed, with no result, because its channel was deleted.
ending-server-gone = This table closed, with no result, because I was removed from its server.
ending-damaged = Sorry: this table's saved data is damaged, so it closed with no result. /play opens a new one.
held-headline = 🛠️ This table is on hold.
held-table = Sorry: I can't read its saved data just now. Its clock has stopped, and it goes on by itself once whoever runs me has mended that. You can play other games meanwhile. If you would all rather not wait, /end ends it with no result.
place-forfeit-misses = missed two turns
place-forfeit-left = left the game
gains-bananas = +{ $bananas } 🍌 this season
gains-rank = rank { $rank }
gains-rating = rating { $rating } ({ $change })
gains-rating-provisional = provisional rating { $rating }

## When the channel takes no messages

trouble-permissions = ⚠️ I can't show the table in { $channel }. Ask a moderator to give me these permissions there: { $permissions }. You can still play by DM or with /hand.
trouble-no-access = ⚠️ I can't show the table in { $channel }. Ask a moderator to check that I may view it, send messages and attach files there. You can still play by DM or with /hand.
trouble-locked = ⚠️ I can't show the table in { $channel }, because the thread is locked. Ask a moderator to unlock it. You can still play by DM.
trouble-automod = ⚠️ AutoMod blocks the table's message in { $channel }, perhaps for a player's name. Ask a moderator to look. You can still play by DM or with /hand.
