### Challenges, invitations, rematches and the ping role.
### $user and $role are Discord's ids. Inside <t:…>, $until is a timestamp.

command-challenge = challenge
command-challenge-about = Ask one person to a game. It starts when they accept
command-challenge-member = Whom you want to play
command-challenge-game = Which game
command-challenge-pace = How long a turn may take. Normally 3 minutes
user-command-challenge = Challenge
command-admin-ping-role = ping-role
command-admin-ping-role-about = Choose or make a role that hosts can call to a game
command-admin-ping-role-role = Leave it out to see the present one, or to clear it

button-accept = Accept
button-turn-down = Decline
button-withdraw = Withdraw
button-make-daily = Make it daily
button-invite = Invite
button-close-to-others = Close to others
button-open-to-others = Open to others
button-join-instead = Join table { $number }
button-call-role = Call players
button-pings-on = Ping me for games
button-pings-off = Stop pinging me
button-make-ping-role = Make a ping role
button-challenges-on = Turn challenges on
button-challenges-off = Turn challenges off
menu-invite = Choose whom to invite
menu-withdraw = Withdraw an invitation

## In the lobby

lobby-challenge = { $game }: a challenge
lobby-invited = invited
lobby-closed = 🔒 Only those who are invited can join.
lobby-seats-kept = Every seat is taken or kept.
lobby-starts-when-full = It starts by itself once it is full.
others-wait = Others are already waiting for this game. If you join them, your own table closes.
joined = You have a seat: { $table }
joined-closed-own = The table where you waited alone is closed.

## Asking

challenge-which-game = Challenge <@{ $user }> to which game?
challenge-sent = Your challenge is out. The game starts as soon as it is accepted.
invite-whom = I mention those you choose in this channel, and keep their seats.
invited = <@{ $user }> is invited, and a seat is kept.
rematch-waits = The others are invited. It starts once all have accepted.
invitation = { $name } invites you to { $game }!
invitation-challenge = { $name } challenges you to { $game }!
invitation-rematch = { $name } asks you to a rematch of { $game }!
invitation-lapses = A seat is kept for you. This lapses { $until }.

## Answers

you-declined = You declined. /preferences can turn challenges and invitations off.
you-withdrew = The invitation is withdrawn.
heading-joined = { $name } has joined your table!
heading-not-coming = Not everyone is coming.
heading-no-game = No game this time.
guest-declined = { $name } declined.
guest-lapsed = { $name } didn't answer in time.
offer-daily = A daily challenge waits a day for an answer, and each turn has 24 hours.
ending-declined = The challenge was declined.
ending-unanswered = The challenge lapsed without an answer.
ending-made-daily = The challenge lapsed, and was sent again as a daily one.
preferences-challenges-on = ⚔️ Others can challenge and invite you.
preferences-challenges-off = 🛡️ Nobody can challenge or invite you, except to a rematch.

## The ping role

admin-ping-role = Hosts can call <@&{ $role }> to a game, and members can take it themselves.
admin-ping-role-chosen = Hosts can call <@&{ $role }> to a game. I never hand it out, since I didn't make it and can't see all that it opens.
admin-no-ping-role = Ping role: none
ping-role-set = Members can now take or drop <@&{ $role }> with a button in any lobby, or in /preferences. Hosts can call it, once an hour for the whole server.
ping-role-unset = Hosts can no longer call a role. Those who took it keep it.
ping-role-offer = Shall I make a role that opens nothing, and that members take or drop with a button?
ping-role-name = Board games
pings-on = 🔔 You have <@&{ $role }>, and are pinged when a host calls for players.
pings-off = 🔕 You no longer have <@&{ $role }>.
role-call = { $name } is looking for players for { $game }!

## Refusals

refused-invited-a-bot = Bots don't play. For a computer opponent, press **Add computer** at a table from /play.
refused-invited-oneself = You can't challenge or invite yourself. Choose someone else.
refused-guest-cannot-see = <@{ $user }> can't see this channel. Ask them in one that you share.
refused-guest-busy = <@{ $user }> already sits at a table in that channel, or at too many. Ask later, or in another channel.
refused-challenges-off = <@{ $user }> has turned challenges and invitations off. They can still join a table from /play.
refused-already-invited = <@{ $user }> already has a seat or an invitation at this table.
refused-invited-too-soon = <@{ $user }> hasn't accepted your last invitation. You can ask again <t:{ $until }:R>, and they can ask you.
refused-too-many-invitations = In the last hour, { $limit } of your invitations were not accepted, which is the limit. Try later, or let people join a table from /play.
refused-not-invited = This invitation is for someone else, or it no longer stands.
refused-not-your-invitation = Only the host, or whoever sent an invitation, can withdraw it.
refused-invitation-gone = That invitation no longer stands.
refused-seats-kept = The remaining seats are kept for people who are invited. /play opens another table.
refused-closed-to-others = This table is only for those who are invited. /play opens another.
refused-channel-hidden = That table is in a channel that you can't see. /play opens one here.
refused-no-ping-role = This server has no role to call. A moderator can choose one with /admin ping-role.
refused-called-too-soon = Players were called on this server a short while ago. The next call is possible <t:{ $until }:R>. **Invite** still works.
refused-ping-role-grants-rights = Anyone can take the ping role, so it must grant nothing extra, on the server or in a channel. A moderator must take those rights off it.
refused-ping-role-out-of-reach = I can't hand out that role. It must be an ordinary role below my own, and I need the Manage Roles permission.
refused-ping-role-silent = Mentioning that role would notify nobody. A moderator must allow anyone to mention it, in the role's settings.
refused-ping-role-not-ours = I don't hand out or take back that role, since I didn't make it. Ask a moderator.
refused-ping-role-not-made = Discord wouldn't let me make a role. I need the Manage Roles permission, and the server needs room for another role.
