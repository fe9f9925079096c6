## /admin check

command-admin-check = check
command-admin-check-about = Try my messages in this channel and a DM to you, and see what needs mending
refused-check-running = A check is already running on this server, and I do one at a time. Try again in a moment.
refused-checked-too-often = This server has run { $limit } checks in a minute, which is the limit. Try again in { $seconds } s.
check-running = Checking… A few samples will come and go, here and in your DMs.
check-passed = Ready to play in { $channel }
check-failed = There is something to mend in { $channel }
check-again = Afterwards, run /admin check again.
check-next = Next, open a first table with { $play }. The rest is optional, and in { $settings }.
check-next-zone = Game nights, puzzles and seasons go by UTC until you set a time zone with { $season }.

## The samples

check-sample = A sample from /admin check. It will be gone in a moment.
check-sample-headline = Just a test: { $headline }
check-sample-thread = Test by /admin check
check-sample-clicked = That is only a sample from /admin check, so nothing happened. /play opens a real table.

## The steps

check-permissions = My permissions here
check-call = A call to a player, with a mention
check-board = { $game }: lobby and board
check-replay = { $game }: animation and replay
check-thread = A thread for a game
check-private-hand = A hand that only you see
check-dm = A hand by DM
check-champion-role = The champion role
check-ping-role = The ping role
check-events = Game nights in the server's events
check-clearing-up = Clearing up

## What was found

check-barred = Not tried until my permissions here are mended.
check-no-role = None is set. If you want one, use { $command }.
check-ping-role-gone = It was deleted. Choose another with /admin ping-role.
check-no-events = They are listed there only if I have the Create Events permission. They run without it too.
check-thread-stays = The empty thread { $thread } is closed. You can delete it; I would need the Manage Threads permission.
check-left = I couldn't remove a sample in { $place }. It does no harm, and you can delete it.
check-cure-permissions = Give me these under Edit Channel, Permissions: { $permissions }.
check-cure-forbidden = Discord won't let me. Look under Edit Channel, Permissions for anything that is denied to me or my roles, and see that I am not timed out.
check-cure-picture = Discord refused the picture or file. Games go on in text when that happens. Show this report to whoever hosts me.
check-cure-edit = Discord took the message, but refused to change it. Games post a new one when that happens. Show this report to whoever hosts me.
check-cure-host = Nothing in this server's settings mends this. Show this report to whoever hosts me.
check-cure-later = Discord was busy or did not answer, which usually passes. If a sample turns up late, you can delete it.
check-cure-deleted = The sample was deleted before I had finished. If another bot cleans this channel, have it leave my messages alone.
check-cure-automod = AutoMod blocked it. Exempt my role or this channel from that rule, under Server Settings, AutoMod.
check-cure-locked = This thread is locked. Unlock it, or play somewhere else.
check-cure-dms-closed = You take no DMs from me. Allow direct messages in this server's Privacy Settings, and see that you haven't blocked me. This concerns only you: without DMs, a player is called in the channel and presses { button-my-hand }.
check-cure-quarantined = Discord has flagged me as spam, so nobody gets my DMs. Whoever hosts me must appeal to Discord's support. Until then, players are called in the channel.
check-cure-two-factors = This server requires two-factor authentication for moderation. Whoever hosts me must turn it on for their Discord account.
