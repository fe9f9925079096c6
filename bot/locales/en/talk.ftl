## What is said at the table. $deed is a talk-verb, and $asked a talk-verb-you.

talk-said = { $name }: “{ $words }”
talk-said-to = { $name } to { $other }: “{ $words }”
talk-at-least = I have at least { $number } in { $film }.
talk-at-most = I have at most { $number } in { $film }.
talk-promise = I'll { $deed } { $film }.
talk-offer = If you { $asked } { $yours }, I'll { $deed } { $film }.
talk-accept = Deal. I'll { $deed } { $film }.
talk-decline = No deal.
talk-verb-back = back
talk-verb-sink = sink
talk-verb-spare = spare
talk-verb-you-back = back
talk-verb-you-sink = sink
talk-verb-you-spare = spare
stamp-true = ✅ true
stamp-bluff = 🃏 bluff
stamp-kept = ✅ kept
stamp-broken = 💔 broken
stamp-declined = ✋ declined
stamp-lapsed = ⌛ lapsed
promised = You promised: “{ $words }”
promised-none-keeps = No move keeps that.
promised-none-keeps-all = No move keeps all of it.

## Why something may not be said

illegal-no-talk = This game has no table talk.
illegal-not-talk = That is not table talk: only claims, promises, offers and their answers are.
illegal-talk-in-opening = Table talk begins after the opening.
illegal-said-enough = Each player may speak twice between two of their own moves, and no more.
illegal-no-such-seat = The table has no such seat.
illegal-offer-to-oneself = An offer must go to another player.
illegal-offer-out = Each player may have only one unanswered offer out.
illegal-no-offer = There is no open offer to answer. It may have lapsed, or have its answer already.

## Say…

button-say = Say…
button-accept-offer = Accept
button-decline-offer = Decline
button-start-over = Start over
button-at-least = At least…
button-at-most = At most…
button-deed-back = Back it
button-deed-sink = Sink it
button-deed-spare = Spare it
say-heading = 💬 Table talk
say-about = Everyone hears it, and you may lie. You can speak twice between two of your moves.
say-about-film = Claim or promise something about a film:
say-to-whom = Or offer a deal to:
say-true-share = your true share: { $share }
say-claim = Claim that your share is…
say-at-least = Claim that your share is at least:
say-at-most = Claim that your share is at most:
say-promise = Or promise that your next move will…
say-deeds = Back: raise its value, or stop its Flop. Sink: lower it, or stop its Top. Spare: anything but sink it.
say-asks = What should { $name } do with their next move?
say-gives = If { $name } { $deed } { $film }, what will your next move do?
talk-verb-they-back = backs
talk-verb-they-sink = sinks
talk-verb-they-spare = spares
refused-no-talk = This table plays without table talk.
refused-talk-stale = You have moved or spoken since that button was shown, so it said nothing more.
refused-offer-gone = That offer is no longer open.

## Going without

option-talk = talk
command-play-top-oder-flop-talk = False: no claims, promises or offers. The game counts either way
command-event-top-oder-flop-talk = { command-play-top-oder-flop-talk }
command-practice-talk = False: no claims, promises or offers in Top oder Flop
set-up-no-talk = no table talk
