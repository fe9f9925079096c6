## Leaderboards

season-number = Season { $number }
all-time = All time
season-ends = Ends { $day } ({ $left })
season-ends-by-hand = Runs until a moderator ends it
season-ended = Ended { $day }
leaderboard-empty = Nobody is on this leaderboard yet. Start a game with /play, and bring a friend: it takes two people to count.
provisional-key = A rating with ? is provisional, as it is for the first five games.
ratings-now = today's ratings
ratings-then = as at the season's end
podium-alt = A podium: { $places }
games-and-wins =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }

## Profiles and history

profile-empty = No ranked games on this server yet.
profile-no-games = no games yet
profile-streak = 🔥 Wins in a row: { $streak } (best: { $best })
profile-titles =
    { $count ->
        [0] 👑 No titles yet
        [one] 👑 1 title: { $titles }
       *[other] 👑 { $count } titles: { $titles }
    }
profile-rivalry = ⚔️ You against them: { $ahead } ahead, { $level } level, { $behind } behind
profile-rating = ⭐ { $game }: **{ $rating }** after { $games } games
profile-rating-provisional = ⭐ { $game }: **{ $rating }** (provisional)
chart-alt = A chart of skill ratings, game by game. { $ratings }
history = Past games of { $name }
profile-excluded = 🚫 Excluded from this server's leaderboards by a moderator.
history-bananas = +{ $bananas } 🍌
history-empty = No games on this server yet.
button-replay-table = Replay { $number }

## Champions

hall-of-fame = 👑 Hall of fame
hall-of-fame-empty = No champion has been crowned yet. Whoever has the most bananas when a season ends is the first!
crowning = 👑 { $season } is over!
crowning-champions =
    { $count ->
        [one] { $names } is the champion, with { $bananas }.
       *[other] { $names } are the champions, with { $bananas } each.
    }
crowning-next = A new season has begun, and everyone starts from zero. /play

role-gone = I can't grant the champion role, because it was deleted. /admin role chooses another.
role-managed = I can't grant the champion role, because Discord lets nobody hand that one out. /admin role chooses another.
role-no-permission = I can't grant the champion role without the Manage Roles permission.
role-too-high = I can't grant the champion role, because it is not below my own. Move my role above it in the server's settings.
role-member-left = I couldn't grant the champion role to a champion who has left the server.
role-refused = Discord wouldn't let me grant the champion role. I need Manage Roles, and a role above it.
role-powerful = I won't grant the champion role, because it has a moderator's powers. /admin role chooses a plainer one.

crowning-channel-gone = The channel for crownings has been deleted, so I use another. /admin channel chooses which.
crowning-channel-refused = { $channel } wouldn't take the last crowning, so I look for another channel when that happens. Check my permissions and AutoMod there.
crowning-channel-barred = I can't crown anyone in { $channel } without these permissions: { $permissions }. Until I have them, I use another channel.
crowning-nowhere = I have found no channel that I can post a crowning in, so it has to wait. Let me write in one, and choose it with /admin channel.

## For moderators

admin-settings = This server's settings
admin-length = Season length: { $length }
admin-zone = Time zone: { $zone }
admin-channel = Crowning in: { $channel }
admin-role = Champion role: { $role }
admin-language = Language: { $language }
admin-last-channel = the channel last played in
admin-no-role = none
nobody = nobody
button-last-channel = Use the channel last played in
button-no-role = Use no role
admin-end-season-confirm = End { $season } now? Its standings are frozen, its champions are crowned, and a new season begins.
admin-zone-ends-season = In { $zone }, the last day of { $season } is already over. Change the time zone, and end the season now? Its champions are crowned, and a new season begins.
button-end-season = End the season
admin-season-ended = { $season } has ended, and its champions are being crowned.
admin-season-ended-empty = { $season } has ended. Nobody on its leaderboard has a banana, so nobody is crowned.
admin-table-ended = Table { $number } has ended, with no result.
admin-void-confirm = Void { $game }? It is taken out of standings and ratings.
button-void = Void the game
admin-voided = Table { $number } is void. Standings and ratings no longer count it.
admin-title-moves = 👑 The title of { $title } changes hands: { $before } → { $after }
admin-more-titles = Other titles that change hands: { $more }
admin-export = The standings and results of { $season }. Times are in UTC.
admin-export-empty = { $season } has no results to export.
admin-rebuilt = Standings and ratings have been worked out again from the stored results.
admin-role-chosen = The role goes to the champions when the present season ends. Until then it stays as it is, unless a void or an exclusion changes the last title.
admin-role-dropped = Champions no longer get a role. Whoever has it from me keeps it until the present season ends.
admin-excluded = { $name } is out of the leaderboards and crownings, but can still play. To take that back, use /admin exclude with **undo**.
admin-included = { $name } is back on the leaderboards, with all their results.
admin-excluded-list = Excluded from leaderboards and crownings: { $names }

command-admin-exclude = exclude
command-admin-exclude-about = Take a member out of the leaderboards and crownings, or put them back
command-admin-exclude-member = Whom it is about. For someone who has left, paste their user id
command-admin-exclude-undo = Put them back, with all their results
option-undo = undo

refused-channel-barred = I can't post in { $channel }. Choose another channel, or give me these permissions there: { $permissions }.
refused-channel-locked = I can't post in { $channel }, because the thread is locked. Unlock it, or choose another channel.
refused-already-excluded = That member is already excluded. Add **undo** to put them back.
refused-not-excluded = That member isn't excluded. /admin settings shows who is.
refused-not-a-person = That is a bot, and bots are on no leaderboard.

# What spreadsheets in this language expect between cells.
csv-separator = ,
# Column names, each followed by a comma and a space.
csv-standings = rank, player, name, bananas, games, wins
csv-results = table, ended, game, player, name, place, bananas
