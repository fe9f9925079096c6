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
promised = Du lovade: ”{ $words }”
promised-none-keeps = Inget drag håller det.
promised-none-keeps-all = Inget drag håller allt.

## Why something may not be said

illegal-no-talk = Det här spelet har inget bordssnack.
illegal-not-talk = Det där är inget bordssnack: det finns bara påståenden, löften, bud och svar.
illegal-talk-in-opening = Bordssnacket börjar efter öppningen.
illegal-said-enough = Man får tala högst två gånger mellan två egna drag.
illegal-no-such-seat = Den platsen finns inte vid bordet.
illegal-offer-to-oneself = Ett bud måste gå till en annan spelare.
illegal-offer-out = Man får bara ha ett obesvarat bud ute.
illegal-no-offer = Det finns inget öppet bud att svara på. Det kan ha förfallit eller redan fått svar.

## Say…

button-say = Säg…
button-accept-offer = Anta
button-decline-offer = Avböj
button-start-over = Börja om
button-at-least = Minst…
button-at-most = Högst…
button-deed-back = Lyfta
button-deed-sink = Sänka
button-deed-spare = Skona
say-heading = 💬 Bordssnack
say-about = Alla hör det, och du får ljuga. Du kan tala två gånger mellan två av dina drag.
say-about-film = Påstå eller lova något om en film:
say-to-whom = Eller ge ett bud till:
say-true-share = din verkliga andel: { $share }
say-claim = Påstå att din andel är…
say-at-least = Påstå att din andel är minst:
say-at-most = Påstå att din andel är högst:
say-promise = Eller lova att ditt nästa drag ska…
say-deeds = Lyfta: höja värdet eller stoppa Flopp. Sänka: minska det eller stoppa Topp. Skona: allt utom att sänka.
say-asks = Vad ska { $name } göra i sitt nästa drag?
say-gives = Om { $name } { $deed } { $film }, vad ska ditt nästa drag göra?
talk-verb-they-back = lyfter
talk-verb-they-sink = sänker
talk-verb-they-spare = skonar
refused-no-talk = Det här bordet spelar utan bordssnack.
refused-talk-stale = Du har gjort ett drag eller talat sedan knappen visades, så den sa inget mer.
refused-offer-gone = Det budet är inte öppet längre.

## Going without

option-talk = snack
command-play-top-oder-flop-talk = False: inga påståenden, löften eller bud. Spelet räknas ändå
command-event-top-oder-flop-talk = { command-play-top-oder-flop-talk }
command-practice-talk = False: inga påståenden, löften eller bud i Top oder Flop
set-up-no-talk = utan bordssnack
