### Why the bot says no, and what to do instead.

apology = Sorry, something went wrong on my side. Please try again. If it keeps happening, give whoever hosts me this reference: `{ $reference }`
not-stored = I couldn't reach my database just now, so nothing was changed. Please try again in a moment.
move-not-stored = Your move was not made, because I couldn't save it. Please try again in a moment. You won't lose your turn over this.

refused-server-only = That works only in a server's channel.
refused-not-a-moderator = That is for members with the Manage Server permission.
refused-too-fast = That's more than { $limit } commands in a minute. Wait a moment and try again; buttons still work.
refused-unknown-control = That button is out of date, and changed nothing.
unknown-control-no-table = Use its command again, or see /help.
refused-missing-permissions = I can't show a table in this channel. Ask a moderator to give me these permissions here: { $permissions }.

refused-no-such-table = There is no such table on this server.
refused-no-table-here = There is no open table in this channel. /play opens one.
refused-no-table-of-mine = You have no open table here. /play opens one in a server's channel.
refused-damaged = { ending-damaged }
refused-held = { held-headline } { held-table }

refused-already-seated = You already have a seat at this table.
refused-seated-in-channel = You already sit at a table in this channel. /board shows it and /leave leaves it, or you can play in another channel. Only daily games can share one.
refused-too-many-tables = You already sit at { $limit } tables, which is the limit. Finish one, or /leave it.
refused-server-full = This server has { $limit } open tables, which is the limit. Join one, or wait until one ends.
refused-server-gone = I am no longer in that server.
refused-left-server = You are no longer in that server.
refused-table-full = This table is full. /play opens another.
refused-already-started = This game has already started. /play opens another.
refused-join-first = You have no seat at this table. Press **Join** first.
refused-host-only = Only the host can do that.
refused-host-starts = The host starts the game. You can too, once the table is full or nothing has happened for two minutes.
refused-too-few = This game needs { $least } players. Wait for someone to join, or press **Add computer**.
refused-piece-taken = Someone else has that monkey. Choose another.
refused-seat-gone = That player has already left the table.

refused-not-started = This game hasn't started yet. You get your hand when it does.
refused-over = This table is closed. /play opens a new one.
refused-not-seated = You are not playing at this table. /play opens one of your own.
refused-forfeited = You no longer have your seat in this game.
refused-not-your-turn = It's not your turn yet.
refused-old-button = That button is from an earlier turn: its move has already been made.
refused-paused = The game is paused. Press **Resume** to go on.
refused-not-paused = The game is not paused.
refused-still-playing = You still have your seat. Press **My hand** to play.
refused-no-way-back = You can come back only once a game, and not after leaving it yourself.
refused-no-hints = This game has no hints. For those, press **Just for fun** in the lobby, or use /practice.

refused-still-running = That game is not over yet.
refused-no-games-yet = You haven't finished a game on this server yet. /play starts one.
refused-no-moves-to-replay = That game ended before its first move, so it has no replay.
refused-coach-busy = The coach is busy just now. Please ask again in a minute.
refused-no-season-yet = There is no season yet. The first begins with the first ranked game.
refused-no-such-season = This server has no such season. Choose one from the list.
refused-season-already-ended = That season has already ended.
refused-no-such-time-zone = I don't know that time zone, or that country has several. Type a capital, a country or an offset such as UTC+1, and choose from the list.
refused-nothing-to-void = That game never counted, so there is nothing to void.
refused-already-void = That game is already void.
refused-role-too-strong = That role has permissions that you lack. Choose a plainer role.
refused-role-powerful = That role has a moderator's powers, and anyone can win a season. Choose a plainer role.

## Moves that the rules refuse

illegal-game-over = The game is already over.
illegal-not-a-move = That is not a move of this game.
illegal-card-not-held = That card is not in the player's hand.

illegal-same-card = That card has the same value as the one played just before it.
illegal-nothing-above = There is no free ledge above that monkey.
illegal-at-the-foot = A monkey at the foot can't go down.
illegal-past-the-foot = That move would go past the foot.

illegal-opening-needs-share = In the opening, an influence card must be laid as a share.
illegal-opening-same-film = The two opening cards must be for different films.
illegal-opening-no-second = That would leave no second opening card for another film.
illegal-wrong-film = That card doesn't show that film.
illegal-wrong-way = That change card doesn't work in that direction.
illegal-no-share-yet = A change card can only join a share that the player already has.
illegal-no-marker = The player has no marker left.
illegal-film-finished = That film is finished.
illegal-side-stopped = A stop marker blocks that side.
illegal-too-low = On a full side, a card must be higher than the lowest one there.
illegal-side-full = That side already holds three cards.
illegal-nothing-to-move = The other side has no card of that value.
illegal-side-marked = That side already has a marker.
