### Slash commands. A name is lower case with no spaces, and at most 32 characters long.
### A description (`-about`, and one for each option) has at most 100.

command-play = play
command-play-about = Open a table in this channel
command-play-top-banana = top-banana
command-play-top-banana-about = Climb the mountain and win the bananas. 2 to 4 players
command-play-top-banana-pace = How long a turn may take. Normally 3 minutes
command-play-top-banana-first = Who opens, if they join. At a real table, the youngest does
command-play-top-banana-rounds = Play exactly this many rounds, whatever the bananas
command-play-top-banana-height = How many ledges the mountain has. Normally 13
command-play-top-banana-monkeys = Where the monkeys start each new round
command-play-top-banana-foot = What happens to a monkey that reaches the foot with steps left
command-play-top-oder-flop = top-oder-flop
command-play-top-oder-flop-about = Invest in films, then make them hits or flops. 2 to 5 players
command-play-top-oder-flop-pace = How long a turn may take. Normally 3 minutes
command-play-top-oder-flop-first = Who opens, if they join
command-play-top-oder-flop-unplayed = Points for each card and marker still held at the end. Normally 0

command-hand = hand
command-hand-about = See your cards and make your move
command-board = board
command-board-about = Bring the board back to the bottom of this channel
command-tables = tables
command-tables-about = Your games, most urgent first. On a server also open seats, and games to watch
command-leave = leave
command-leave-about = Leave a lobby, or give up a game
command-pause = pause
command-pause-about = Ask for a break of up to an hour
command-end = end
command-end-about = Ask to end the game with no result

command-replay = replay
command-replay-about = Step through a finished game, and ask the coach
command-replay-table = Which game. Normally your last one

command-leaderboard = leaderboard
command-leaderboard-about = Show the channel who has the most bananas
command-leaderboard-game = Count one game only
command-leaderboard-season = A past season, or all time. Normally this season
command-leaderboard-order = By bananas or by skill rating
command-profile = profile
command-profile-about = Bananas, rank, rating, wins and titles
command-profile-member = Whose profile. Normally yours
command-history = history
command-history-about = Past games and their rounds
command-history-member = Whose games. Normally yours
command-seasons = seasons
command-seasons-about = The hall of fame

command-preferences = preferences
command-preferences-about = Your DMs, your language, hands as text, and holidays
command-preferences-dms = Get your hand by DM. If not, you are mentioned in the channel
command-preferences-language = The language of what only you see
command-privacy = privacy
command-privacy-about = See, download or erase what is stored about you
command-rules = rules
command-rules-about = Read a game's rules
command-rules-game = Which game
command-help = help
command-help-about = What this bot does, and how to start

command-admin = admin
command-admin-about = Seasons and tables, for moderators
command-admin-settings = settings
command-admin-settings-about = Show this server's settings
command-admin-season = season
command-admin-season-about = Choose when seasons end, or name this one
command-admin-season-length = How long a season lasts
command-admin-season-time-zone = Whose midnight ends a season, such as Europe/Berlin
command-admin-season-name = A name for the present season
command-admin-channel = channel
command-admin-channel-about = Choose where champions are crowned
command-admin-channel-channel = Leave it out to see the present one, or to clear it
command-admin-role = role
command-admin-role-about = Choose a role that moves to each season's champions
command-admin-role-role = Leave it out to see the present one, or to clear it
command-admin-language = language
command-admin-language-about = Choose the language of boards and leaderboards
command-admin-language-language = The language that the channel reads
command-admin-end-season = end-season
command-admin-end-season-about = End the season now and crown its champions
command-admin-end-table = end-table
command-admin-end-table-about = End any open table, with no result
command-admin-end-table-table = The table's number
command-admin-void = void
command-admin-void-about = Take a finished game out of standings and ratings
command-admin-void-table = The table's number
command-admin-export = export
command-admin-export-about = Download a season's standings and results for a spreadsheet
command-admin-export-season = Which season. Normally the newest that has results
command-admin-rebuild = rebuild
command-admin-rebuild-about = Work out standings and ratings again from the stored results

## The names of options

option-pace = pace
option-first = first
option-rounds = rounds
option-height = height
option-monkeys = monkeys
option-foot = foot
option-unplayed = unplayed
option-table = table
option-game = game
option-season = season
option-order = order
option-member = member
option-dms = dms
option-language = language
option-length = length
option-time-zone = time-zone
option-name = name
option-channel = channel
option-role = role

## Their choices

pace-fast = Fast: 45 seconds a turn
pace-normal = Normal: 3 minutes a turn
pace-relaxed = Relaxed: 15 minutes a turn
pace-daily = Daily: 24 hours a turn
monkeys-reset = Back at the foot
monkeys-stay = Where they ended
foot-stop = Not allowed: the move must fit
foot-bounce = It turns and climbs again
order-bananas = By bananas
order-rating = By skill rating
cadence-monthly = A month
cadence-quarterly = A quarter
cadence-manual = Until a moderator ends it
