top-oder-flop-how-to-play =
    🎬 Each turn, take a share in a film, or push a film toward Top or Flop.
    🤫 After your first share in a film, the rest lie face down.
    💰 At the end the largest share scores a film's value, even if that is a loss.
top-oder-flop-result = The big reveal
top-oder-flop-winner =
    { $count ->
        [one] 👑 { $names } wins Top oder Flop!
       *[other] 👑 { $names } win Top oder Flop!
    }
top-oder-flop-history-rounds = Points: { $rounds }

## The board. $side is one of the next two.

flop-top-of = Top of { $film }
flop-flop-of = Flop of { $film }
flop-banner-alt = Five film posters.
flop-alt = Five film posters, and each player's shares. { $films }
flop-reveal-alt = Five film posters, with every share turned up and the points. { $films }
flop-top-cards = Top { $cards }
flop-flop-cards = Flop { $cards }
flop-marked-double = ×2
flop-marked-stop = (stop)
flop-finished = finished
flop-pile = Pile: { $cards }
flop-face-down-key = each ? is a face-down card
flop-holds =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }, { $markers ->
        [one] 1 marker
       *[other] { $markers } markers
    }

## The log. $change reads like "6 → 2".

flop-log-invest = { $name } takes a share of { $value } in { $film }.
flop-log-face-down = { $name } lays a face-down share in { $film }.
flop-log-influence = { $name } lays a { $value } on the { $side }: { $change }.
flop-log-change = { $name } moves a { $value } to the { $side }: { $change }.
flop-log-double = { $name } doubles the { $side }: { $change }.
flop-log-stop = { $name } stops the { $side }.
flop-log-replaced = The replaced { $value } joins their shares.
flop-log-finished = { $film } is finished.
flop-log-passed = No move for { $names }.

## The reveal

flop-worth = { $film } is worth { $value }
flop-share-sum = share { $share }
flop-share-largest = largest
flop-share-largest-tied = tied for largest
flop-share-second = second, half
flop-share-second-tied = tied for second
flop-share-behind = third or lower
flop-share-nothing = only a share above 0 scores
flop-no-shares = Nobody has a share.
flop-unplayed = For cards and markers left: { $points }
flop-totals = 💰 Totals: { $totals }

## The hand

flop-card-up = Change to Top (+3)
flop-card-down = Change to Flop (−3)
flop-card-any = Change either way (±3)
flop-marker-double = Marker: double
flop-marker-stop = Marker: stop
flop-my-cards = **Your cards:** { $cards } · markers: { $markers }
flop-my-shares = **Your true shares:** { $shares }
flop-their-cards = { $name } holds: { $cards } · markers: { $markers }
flop-their-shares = True shares: { $shares }
flop-drew = You drew **{ $card }**.
flop-prompt-opening = The opening: choose a card to lay face up as a share.
flop-prompt-card = Choose a card.
flop-prompt-marker = Choose what your marker does.
flop-prompt-card-or-marker = Choose a card or a marker.
flop-prompt-film = **{ $piece }**. For which film?
flop-prompt-move = **{ $piece }**. Where to?

## A move, for hints and the coach

flop-move-invest = “{ $card }” as a share of { $value } in { $film }
flop-move-influence = “{ $card }” on the { $side }
flop-move-change = “{ $card }”, moving a { $value } to the { $side }
flop-move-double = doubling the { $side }
flop-move-stop = stopping the { $side }
flop-brief-invest = a { $value } as a share in { $film }
flop-brief-influence = a { $value } on the { $side }
flop-brief-change = moving a { $value } to the { $side }
