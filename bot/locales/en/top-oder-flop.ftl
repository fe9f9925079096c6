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
top-oder-flop-coach = { $played } cost about { $cost } pts; better: { $better }.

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
flop-share-largest = largest
flop-share-largest-tied = tied for largest
flop-share-second = second, half
flop-share-second-tied = tied for half
flop-share-behind = too small
flop-share-nothing = not above 0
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
flop-drew = You drew **{ $card }**.
flop-prompt-opening = The opening: choose a card to lay face up as a share.
flop-prompt-card = Choose a card or a marker.
flop-prompt-film = **{ $piece }**. For which film?
flop-prompt-move = **{ $piece }**. Where to?

## A move, for hints and the coach

flop-move-invest = “{ $card }” as { $value } in { $film }
flop-move-influence = “{ $card }” on the { $side }
flop-move-change = “{ $card }”: a { $value } to the { $side }
flop-move-double = doubling the { $side }
flop-move-stop = stopping the { $side }

top-oder-flop-rules-1 =
    ## How to play Top oder Flop
    For 2 to 5 players.† Five films each have a **Top** side and a **Flop** side. A film's value is Top minus Flop. Own the hits, and leave the flops to the others!

    You start with 8 secret cards and 2 markers (1 with four or five players).‡ First, everyone lays two cards face up as shares in two different films.†

    {"**"}On your turn**, do one thing:
    - **Take a share.** Lay a card before you, for a film that it shows. Your first for a film lies face up, the rest face down. You don't draw.
    - **Push a film.** Lay a card on its Top or Flop, and draw. A side holds three; a higher card replaces the lowest, which joins your shares.†
    - **Play a change card.** Move a card to the film's other side, and draw.‡ Or lay it face down as +3 or −3 on a share that you have.†
    - **Place a marker**, and draw. It doubles a side, or stops it.

    {"**"}At the end**, a film's largest share scores its value, and the second largest half. That goes for losses too!

    {"**"}Example:** Big Wave has Top 5+4 and Flop 3, so it is worth 6. Shares of 7, 4 and 2 score 6, 3 and 0.
top-oder-flop-rules-2 =
    ## Top oder Flop: the small print
    - A film is **finished** when each side has three cards or a stop. You can still take shares in it.†
    - The game ends when all five are finished, or when the mover has no cards and no markers left.‡ Every film is scored.
    - Only a share above zero counts. Tied players pool their places' points and split them, rounding toward zero.‡ On a film worth −7, shares of 6, 6 and 2 score −5, −5 and 0.
    - A replaced card joins your shares face up.‡
    - A change needs room on the new side, and neither side stopped.‡
    - A side takes one marker. No card joins or leaves a stopped side.‡
    - With the pile empty, play goes on. A player with no move is passed over.‡
    - The 70 cards:† 40 with two films and a value of 1 to 4, ten 5s with one film, and 20 change cards (7 to Top, 7 to Flop, 6 either way).‡
    - Bluff and make deals as you like. Nothing enforces a deal.

    {"**"}Option for /play:** `unplayed` gives 1 or 2 points for each card and marker left at the end.†

    Top oder Flop is by Martin Schlegel (2006).† This is an unofficial adaptation.
