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

## Why something may not be said

illegal-no-talk = This game has no table talk.
illegal-not-talk = That is not table talk: only claims, promises, offers and their answers are.
illegal-talk-in-opening = Table talk begins after the opening.
illegal-said-enough = Each player may speak twice between two of their own moves, and no more.
illegal-no-such-seat = The table has no such seat.
illegal-offer-to-oneself = An offer must go to another player.
illegal-offer-out = Each player may have only one unanswered offer out.
illegal-no-offer = There is no open offer to answer. It may have lapsed, or have its answer already.
