### How a game ends. With five players an ending has at most 80 words.

button-details = Details
button-skip = Skip
details = { $game }: the details
counts-for-the-season = Counts for the season.
score-leads = ⚔️ { $name } leads { $rival } { $wins } to { $losses }.
score-level = ⚔️ { $name } and { $rival } are level, { $wins } to { $losses }.

## The reveal

flop-reveal-begins = 🥁 Now the films are turned over, one by one…
refused-revealing = 🥁 No peeking! The films at table { $number } are still being turned over. Try again in half a minute.
flop-turned-alt = Five film posters and each player's shares, turned up for { $turned } of them.
flop-shares = Shares: { $shares }
flop-so-far = 💰 So far: { $totals }
flop-bluffed-at-least = 🎭 Bluff! { $name } said “at least { $claimed }”, and had { $share } then.
flop-bluffed-at-most = 🎭 Bluff! { $name } said “at most { $claimed }”, and had { $share } then.

## What decided a round of Top Banana. $start and $end are ledges.

top-banana-decided-turned-and-lost = { $name } led, but the last card turned at the summit: { $start } → { $end }.
top-banana-decided-turned-and-won = The last card turned at the summit, and still left { $name } highest.
top-banana-decided-summit = { $name } landed right on the summit with the last card.
top-banana-decided-fell = { $name } led, but the last card went downhill: { $start } → { $end }.
top-banana-decided-overtook = { $name } climbed past { $rival } with the last card: { $start } → { $end }.
top-banana-decided-one-ledge = { $name } finished just one ledge above { $rival }.

## What decided a game

top-banana-decided-comeback = What a comeback! { $name } was { $behind } bananas behind { $rival }.
top-banana-decided-tie-break = Level on bananas, but { $name } finished above { $rival }.
top-banana-decided-sweep = A clean sweep: { $name } won all { $rounds } rounds.
top-oder-flop-decided-bluff = A bluff that paid: { $name } lied about { $film }, the deciding film.
top-oder-flop-decided-flop = { $film } flopped, and cost { $name } { points } and the win.
top-oder-flop-decided-face-down = Face up, { $rival } was winning. The hidden shares turned it for { $name }.
top-oder-flop-decided-one-point = A photo finish: { $name } beat { $rival } by one point.
top-oder-flop-decided-hit = { $film } was the hit that won it: { points } for { $name }.
