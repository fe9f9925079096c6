### How a game ends. With five players an ending has at most 80 words.

button-details = Detaljer
button-skip = Hoppa över
details = { $game }: detaljerna
counts-for-the-season = Räknas för säsongen.
score-leads = ⚔️ { $name } leder över { $rival } med { $wins }–{ $losses }.
score-level = ⚔️ { $name } mot { $rival }: det står { $wins }–{ $losses }.

## The reveal

flop-reveal-begins = 🥁 Nu vänds filmerna upp, en i taget …
refused-revealing = 🥁 Inte tjuvkika! Filmerna vid bord { $number } vänds fortfarande upp. Försök igen om en halv minut.
flop-turned-alt = Fem filmaffischer och allas andelar, uppvända för { $turned } av dem.
flop-shares = Andelar: { $shares }
flop-so-far = 💰 Hittills: { $totals }
flop-bluffed-at-least = 🎭 Bluff! { $name } sa ”minst { $claimed }” och hade då { $share }.
flop-bluffed-at-most = 🎭 Bluff! { $name } sa ”högst { $claimed }” och hade då { $share }.

## What decided a round of Top Banana. $start and $end are ledges.

top-banana-decided-turned-and-lost = { $name } ledde, men sista kortet vände på toppen: { $start } → { $end }.
top-banana-decided-turned-and-won = Sista kortet vände på toppen, och { $name } stod ändå högst.
top-banana-decided-summit = { $name } landade precis på toppen med sista kortet.
top-banana-decided-fell = { $name } ledde, men med sista kortet bar det utför: { $start } → { $end }.
top-banana-decided-overtook = { $name } klättrade förbi { $rival } med sista kortet: { $start } → { $end }.
top-banana-decided-one-ledge = { $name } slutade bara en avsats över { $rival }.

## What decided a game

top-banana-decided-comeback = Vilken upphämtning! { $name } låg { $behind } bananer efter { $rival }.
top-banana-decided-tie-break = Lika många bananer, men { $name } slutade över { $rival }.
top-banana-decided-sweep = Storslam: { $name } vann alla { $rounds } omgångar.
top-oder-flop-decided-bluff = Bluffen lönade sig: { $name } ljög om { $film }, filmen som avgjorde.
top-oder-flop-decided-flop = { $film } floppade och kostade { $name } { points } och segern.
top-oder-flop-decided-face-down = De öppna korten talade för { $rival }. De dolda avgjorde för { $name }.
top-oder-flop-decided-one-point = Målfoto: { $name } slog { $rival } med en enda poäng.
top-oder-flop-decided-hit = { $film } var succén som avgjorde: { points } till { $name }.
