## What is said at the table. $deed is a talk-verb, and $asked a talk-verb-you.

talk-said = { $name }: ”{ $words }”
talk-said-to = { $name } till { $other }: ”{ $words }”
talk-at-least = Jag har minst { $number } i { $film }.
talk-at-most = Jag har högst { $number } i { $film }.
talk-promise = Jag { $deed } { $film }.
talk-offer = Om du { $asked } { $yours } { $deed } jag { $film }.
talk-accept = Avgjort. Jag { $deed } { $film }.
talk-decline = Nej tack.
talk-verb-back = lyfter
talk-verb-sink = sänker
talk-verb-spare = skonar
talk-verb-you-back = lyfter
talk-verb-you-sink = sänker
talk-verb-you-spare = skonar
stamp-true = ✅ sant
stamp-bluff = 🃏 bluff
stamp-kept = ✅ hållet
stamp-broken = 💔 brutet
stamp-declined = ✋ avböjt
stamp-lapsed = ⌛ förfallet

## Why something may not be said

illegal-no-talk = Det här spelet har inget bordssnack.
illegal-not-talk = Det där är inget bordssnack: det finns bara påståenden, löften, bud och svar.
illegal-talk-in-opening = Bordssnacket börjar efter öppningen.
illegal-said-enough = Man får tala högst två gånger mellan två egna drag.
illegal-no-such-seat = Den platsen finns inte vid bordet.
illegal-offer-to-oneself = Ett bud måste gå till en annan spelare.
illegal-offer-out = Man får bara ha ett obesvarat bud ute.
illegal-no-offer = Det finns inget öppet bud att svara på. Det kan ha förfallit eller redan fått svar.
