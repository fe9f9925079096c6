### How a game ends. With five players an ending has at most 80 words.

button-details = Details
button-skip = Überspringen
details = { $game }: die Details
counts-for-the-season = Zählt für die Saison.
score-leads = ⚔️ { $name } führt { $wins }:{ $losses } gegen { $rival }.
score-level = ⚔️ { $name } gegen { $rival }: Es steht { $wins }:{ $losses }.

## The reveal

flop-reveal-begins = 🥁 Jetzt werden die Filme aufgedeckt, einer nach dem anderen …
refused-revealing = 🥁 Nicht spicken! An Tisch { $number } werden noch die Filme aufgedeckt. Versuch es in einer halben Minute wieder.
flop-turned-alt = Fünf Filmplakate und alle Anteile, aufgedeckt bei { $turned } davon.
flop-shares = Anteile: { $shares }
flop-so-far = 💰 Zwischenstand: { $totals }
flop-bluffed-at-least = 🎭 Bluff! { $name } sagte „mindestens { $claimed }“ und hatte da { $share }.
flop-bluffed-at-most = 🎭 Bluff! { $name } sagte „höchstens { $claimed }“ und hatte da { $share }.

## What decided a round of Top Banana. $start and $end are ledges.

top-banana-decided-turned-and-lost = { $name } lag vorn, doch die letzte Karte wendete am Gipfel: { $start } → { $end }.
top-banana-decided-turned-and-won = Die letzte Karte wendete am Gipfel, und { $name } stand trotzdem am höchsten.
top-banana-decided-summit = { $name } landete mit der letzten Karte genau auf dem Gipfel.
top-banana-decided-fell = { $name } lag vorn, doch mit der letzten Karte ging es bergab: { $start } → { $end }.
top-banana-decided-overtook = { $name } zog mit der letzten Karte an { $rival } vorbei: { $start } → { $end }.
top-banana-decided-one-ledge = { $name } stand am Ende nur eine Stufe über { $rival }.

## What decided a game

top-banana-decided-comeback = Was für eine Aufholjagd! { $name } lag { $behind } Bananen hinter { $rival }.
top-banana-decided-tie-break = Gleich viele Bananen, doch { $name } endete über { $rival }.
top-banana-decided-sweep = Ein Durchmarsch: { $name } gewann alle { $rounds } Runden.
top-oder-flop-decided-bluff = Gut geblufft: { $name } log bei { $film }, dem entscheidenden Film.
top-oder-flop-decided-flop = { $film } floppte und kostete { $name } { points } und den Sieg.
top-oder-flop-decided-face-down = Offen lag { $rival } vorn. Die verdeckten Anteile entschieden für { $name }.
top-oder-flop-decided-one-point = Fotofinish: { $name } lag einen Siegpunkt vor { $rival }.
top-oder-flop-decided-hit = { $film } war der entscheidende Hit: { points } für { $name }.
