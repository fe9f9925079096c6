## The first line of a piece of news, which a lock screen shows before the game and its players

heading-missed = ⏰ You missed a turn.
heading-forfeit = You are out.
heading-seat-lost = A player is out.
heading-round-result = Round { $round } is over.
heading-asked-pause = Shall we pause?
heading-asked-end = Shall we end the game?
heading-declined = Play goes on.
heading-paused = The game is paused.
heading-trouble = The board can't be shown.
heading-removed = You no longer have a seat.
heading-end = Game over!
heading-closed = The table has closed.

## The rest of it

news-missed = Time ran out, so the computer moved for you: **{ $move }**.
news-missed-warning = Miss the next turn too, and you lose your seat.
news-missed-alone = Miss the next turn too, and the game pauses until you are back.
news-misses = ⏰ You missed two turns in a row, so you have lost your seat.
news-left = You have left the game.
news-no-member = You are no longer in that server, so you have lost your seat.
news-come-back = The computer plays on for you. You can take the seat back once, while the game runs.
news-seat-lost-misses = { $name } missed two turns in a row. The computer plays on in that seat.
news-seat-lost-left = { $name } has left the game. The computer plays on in that seat.
news-seat-lost-no-member = { $name } is no longer in the server. The computer plays on in that seat.
news-declined = Another player declined your request.
news-removed = The host removed you from this table. /play opens one of your own.
