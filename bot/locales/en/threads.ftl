## A table's card in its channel

card-playing = Playing in the thread
card-paused = ⏸️ Paused
card-forfeited = { $name } (out)
button-to-card = Rematch or replay
board-reposted-in-thread = The board is at the bottom of its thread again: { $table }

## /admin threads

command-admin-threads = threads
command-admin-threads-about = Give each game a thread, and keep only a small card in the channel
command-admin-threads-enabled = Leave it out to turn threads on
option-enabled = enabled
admin-threads-on = A thread for each game: on
admin-threads-off = A thread for each game: off
no-thread-here = ⚠️ Games that begin here get no thread. { $why }
no-thread-for = ⚠️ { $table } had to do without a thread in { $channel }. { $why }
no-thread-permissions = I need the permissions Create Public Threads and { permission-send-messages-in-threads } in that channel.
no-thread-place = Discord allows none inside a thread, a forum post or a voice channel's chat.
no-thread-limit = The server was at Discord's limit for threads. Closing some makes room.
no-thread-failed = Discord did not open it. The next game tries again.
no-thread-deleted = Its thread was deleted, so the game moved back to the channel.
