## Commands

command-event = event
command-event-about = Set up a game night or a cup in this channel
command-events = events
command-events-about = This server's game nights and cups
option-start = start
option-games = games
option-size = size
option-repeat = repeat
command-event-top-banana = top-banana
command-event-top-banana-about = A game night or a cup of Top Banana
command-event-top-banana-start = When it starts, such as “fri 20:00” or “in 30 minutes”
command-event-top-banana-games = How many games each person plays. Normally 3
command-event-top-banana-size = How many sit at a table. Normally 4
command-event-top-banana-pace = How long a turn may take. Daily makes it a cup over weeks
command-event-top-banana-repeat = Whether it comes round again
command-event-top-banana-name = What it is called
command-event-top-banana-rounds = { command-play-top-banana-rounds }
command-event-top-banana-height = { command-play-top-banana-height }
command-event-top-banana-monkeys = { command-play-top-banana-monkeys }
command-event-top-banana-foot = { command-play-top-banana-foot }
command-event-top-oder-flop = top-oder-flop
command-event-top-oder-flop-about = A game night or a cup of Top oder Flop
command-event-top-oder-flop-start = { command-event-top-banana-start }
command-event-top-oder-flop-games = { command-event-top-banana-games }
command-event-top-oder-flop-size = { command-event-top-banana-size }
command-event-top-oder-flop-pace = { command-event-top-banana-pace }
command-event-top-oder-flop-repeat = { command-event-top-banana-repeat }
command-event-top-oder-flop-name = { command-event-top-banana-name }
command-event-top-oder-flop-unplayed = { command-play-top-oder-flop-unplayed }
repeat-weekly = Every week
repeat-monthly = Every month
repeat-once = Only once
repeat-on-weekday =
    { $week ->
        [1] The first
        [2] The second
        [3] The third
        [4] The fourth
       *[5] The last
    } { $weekday } of each month

## The start

event-created = It's on: { $date }, { $left }. To play yourself, press **Sign up** like everyone else.

## The poster and the lists

events = Game nights and cups
events-none = Nothing is planned. Anyone with Manage Events or Manage Server can change that with /event.
event-night = { $game } night
event-cup = { $game } cup
event-format =
    { $games ->
        [one] one game, at tables of { $size }
       *[other] { $games } games each, at tables of { $size }
    }
event-starts = Starts { $date }, { $left }.
event-check-in = We start { $start }. Press **I'm here** to get a seat.
event-delayed = I was offline for a while, so you get time to gather again.
event-too-few = Too few are here to play, so we wait until { $until }.
event-waits-for-table = We wait for another game to end. It is paused { $start } at the latest, and we start.
event-playing = Game { $number } of { $games } is under way.
event-break = Game { $number } of { $games } starts { $start }.
event-called-off = Called off: { $why }
event-cut-short = Ended early: { $why }
event-outcome-played = All games are played. Thanks for coming!
event-outcome-too-few = fewer than two people were there to play.
event-outcome-too-late = I was offline for hours when it was time to play. Sorry!
event-outcome-no-room = this server has too many open tables for me to add these.
event-outcome-skipped = This date is skipped. The next one is open for signing up.
event-outcome-cancelled = An organiser has cancelled this event.
event-outcome-place-gone = its channel is gone, or I was removed from the server.
event-outcome-ended = An organiser has ended it early. Thanks for coming!
event-nobody-yet = Nobody has signed up yet.
event-count = { $count } signed up
event-coming = Coming ({ $count }): { $names }
event-here = Here ({ $count }): { $names }
event-awaited = Not here yet ({ $count }): { $names }
event-waiting-for = Waiting for ({ $count }): { $names }
event-warming-up = Still in another game ({ $count }): { $names }
event-sitting-out = Sitting out ({ $count }): { $names }
event-waiting = In the next game ({ $count }): { $names }
event-joining = Joining for the next game ({ $count }): { $names }
event-one-sits-out = One of them will sit it out.
event-more-tables =
    { $count ->
        [one] and one more table
       *[other] and { $count } more tables
    }
event-winners =
    { $count ->
        [one] 👑 Winner: { $names }
       *[other] 👑 Joint winners: { $names }
    }
event-standings-alt = Standings, with points: { $places }
event-no-standings = No game counts yet.
event-scoring = First place gets 24 points and last place 0, with even steps between. Ties go to whoever met the stronger opponents (⚖️ their average points), then to more wins.
event-titles = Game nights and cups won: { $count }
event-mirror-about = To play, press Sign up in { $channel }.
button-sign-up = Sign up
button-every-time = Every time
button-sign-off = Withdraw
button-here = I'm here
button-my-table = My table
button-standings = Standings
button-organise = Organise
button-show-event = Show
button-to-event = Go to the event

## Answers and notices

event-signed-up = You are signed up. The check-in opens { $opens }, and I will remind you: press **I'm here** then.
event-checked-in = You are in. We start { $start }, and I will tell you when it is your turn.
event-in-but-too-few = You are in. We need one more, and wait until { $until }.
event-every-time = I sign you up for each later date too, until you withdraw or miss two in a row.
event-in-next-game = You are in, and get a seat in the next game.
event-withdrawn = You have withdrawn, and get no further seat. Any points stay yours.
event-no-more-dates = I no longer sign you up for later dates either.
event-game-waits = The game that you are in still waits for your turns.
event-ask-leave = You are at no table, but { $name } will seat you again. Withdraw from it?
leave-seated-again = If you leave only this game, you get a seat in the next.
button-give-up-night = Leave the night too
button-give-up-cup = Leave the cup too
event-moved-headline = 📅 A new time
event-moved = It now starts { $date }, { $left }. You are still signed up.
event-reminder-headline = ⏰ Are you here?
event-waiting-for-you = Too few are here, so we wait for you until { $until }. Press **I'm here** to get a seat.
event-begun-without-you = We have begun without you.
event-press-for-next = Press **I'm here** to play in the next game.
event-warm-up-headline = ⏳ You are in another game
event-warm-up = If table { $number } is still playing when we start, we wait five minutes at most. Then it is paused until you are free.
event-sits-out-headline = ☕ You sit this game out
event-sits-out = The number of players is odd. You get the average of your own games for this one.
event-busy-headline = 🪑 This game began without you
event-busy = You are at another event's table in that channel, or at too many tables. Finish or leave there, and you get a seat in any game to come.
event-dropped-headline = 💤 Still there?
event-dropped = You missed your turns, so I have withdrawn you. Your points stay.
event-removed-headline = 🚪 You were removed
event-removed = An organiser has taken you out of this event's games to come.
event-end-headline = 🏁 Over
event-your-place = Your place: { $rank } of { $count }. Your points: { $points }.
event-in-next-date = You are signed up for the next date: { $date }.
event-lapsed-headline = { event-end-headline }
event-lapsed = You have missed two in a row, so I no longer sign you up. **Every time** on the next date's message starts that again.

## Organising

button-start-now = Start now
button-skip-date = Skip this date
button-end-tonight = End tonight
button-end-cup = End this cup
button-event-start-now = Yes, start now
button-event-end-now = Yes, end it now
button-event-end-later = After this game
button-cancel-event = Cancel the event
button-event-skip-now = Yes, skip it
button-event-cancel-now = Yes, cancel it
button-event-remove-now = Yes, remove them
button-event-call-time-now = Yes, call time
event-menu-remove = Remove a person…
event-menu-call-time = Call time on a table…
event-ask-skip = Skip this date? Those who signed up are told, and the next date opens.
event-ask-start = Start now? It is planned for { $date }, { $left }. All { $count } who have signed up are seated at once, whether or not they are here.
event-ask-end = End it early? The games so far decide who wins.
event-ask-end-tables = If it ends now, time is called on the games under way.
event-ask-end-series = The later dates stay.
event-ends-now = It ends here. The result follows in the channel.
event-ends-later = It ends after this game.
event-ask-cancel = Cancel this event, with any later dates? Nobody wins it. Games under way go on as ordinary games.
event-ask-remove = Remove <@{ $user }>? They can't sign up for this date again. Their points, and a game that they are in, stay theirs.
event-ask-call-time =
    { $ending ->
        [called-early] Call time on table { $number }? Not everyone has made three moves, so its game ends with no result and gives no points.
       *[time-called] Call time on table { $number }? Its game ends at once, and is scored as it stands.
    }
event-has-removed = <@{ $user }> is removed.
ending-time-called = Time was called, so the game is scored as it stood.
ending-called-early = Time was called before everyone had made three moves, so the game has no result and gives no points.

## Refusals

refused-not-an-organiser = That is for those with Manage Events or Manage Server. /events shows what is planned.
refused-no-such-event = I know of no such event here. /events shows what is planned.
refused-too-many-events = This server has { $limit } events already, which is the limit. Cancel one first.
refused-event-full = This event is full: { $limit } people have signed up.
refused-event-over = That event is over. /events shows what is planned.
refused-event-begun = That event has already begun.
refused-event-not-begun = That event has not begun. You can change, skip or cancel it.
refused-not-a-series = That event does not repeat. Press **Sign up** instead.
refused-time-passed = That time has passed meanwhile. Choose another.
refused-not-in-its-server = You are no longer in that event's server, or are timed out there, so you are off its list.
refused-event-goes-on = The game night goes on, and I will seat you for its next game. A rematch can wait until it is over.
refused-last-game-begun = The last game has begun, so there is no seat left to give.
refused-not-signed-up = You are not signed up. **Sign up** is on the event's message.
refused-not-an-entrant = <@{ $user }> is not signed up.
refused-removed-from-event = An organiser has removed you from this event.
refused-too-few-here = At least { $least } people must be here, and free to play, to start.
refused-no-event-table = You are at none of this event's tables right now.
refused-paused-for-event = ⏸️ Paused for the game night. It goes on by itself once its players are free.
