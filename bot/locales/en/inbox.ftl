## /tables

inbox-waiting =
    { $count ->
        [0] No game is waiting for you.
        [one] 1 game is waiting for you.
       *[other] { $count } games are waiting for you.
    }
inbox-invitations = Waiting for your answer
inbox-lobbies = Open seats
inbox-games = Games to watch
inbox-your-turn = 👉 **Your turn**, whenever you like.
button-join-table = Join table { $number }
button-watch-table = Watch table { $number }
button-refresh = Refresh
button-all-tables = All tables
button-next-game = Next game
refused-out-of-sight = That is in a channel that you can't read, as far as I can tell. /tables, /history and /events list what you can see.
refused-too-many-daily = You already sit at { $limit } daily tables, which is the limit. Finish one, or /leave it.

## The digest, after `inbox-waiting`

digest-more = … and { $count } more.
digest-first = The first clock runs out { $until }.

## Holidays. $until is a date with its time.

holiday-of = 🏖️ { $name } is on holiday until { $until }.
holiday-mine = 🏖️ You are on holiday until { $until }. Your clocks in daily games stand till then, and you can still move.
holiday-early = If you end it early, you keep the days that have not begun.
holiday-left = 🏖️ Days of holiday left this year: { $left }
holiday-about = A holiday starts at once and stops your clocks in daily games. The others at those tables see until when.
holiday-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
menu-holiday = Start a holiday
button-end-holiday = End my holiday
refused-on-holiday = You are on holiday already. /preferences shows until when, and can end it.
refused-too-few-holidays = That doesn't fit your days of holiday: you have { $left } of { $limit } left this year.
