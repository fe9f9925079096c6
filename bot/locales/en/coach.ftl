## What a suggested move is for. Each line must be true whenever the coach picks it.

hint-reason-sound = No other move looked more promising.
hint-reason-only-move = It is your only move.

## Top Banana. The move goes from $start to $ledge.

hint-reason-secures-game = After this, nobody can take the game from you.
hint-reason-secures-bananas =
    { $bananas ->
        [one] Whatever the others do, this round brings you a banana.
       *[other] Whatever the others do, this round brings you { $bananas } bananas.
    }
hint-reason-wins-round = Keep playing well after this, and nobody can take the round from you.
hint-reason-sets-trap = The other monkey can still win, but one wrong answer gives you the chance.
hint-reason-highest-finish = Ledge { $ledge } is as high as your last card can take you.
hint-reason-sets-up-finish =
    { $cards ->
        [one] As the others stand now, your last card can then take you to ledge { $finish }.
       *[other] As the others stand now, your last { $cards } cards can then take you to ledge { $finish }.
    }
hint-reason-bars-card = The next monkey may not play its { $card } right after yours.
hint-reason-above-all = It leaves you above all the other monkeys, for now.
hint-reason-keeps-card = You keep your { $card } for a long move later.
hint-drawback-descends = The catch: you give up height for now ({ $start } → { $ledge }).

## Top oder Flop. The move takes the film's value from $before to $value, and the reader's share
## from $had to $share. $rival is the most that any rival has face up.

hint-reason-ends-ahead = It ends the game, and you will probably win.
hint-reason-ends-behind = It ends the game, probably without a win for you, but no other move looked better.
hint-reason-ends-game = It ends the game, so nobody gets to answer it.
hint-reason-hurries =
    { $left ->
        [one] You look set to win, and it leaves you just one card or marker from ending the game.
       *[other] You look set to win, and it leaves you just { $left } cards or markers from ending the game.
    }

## Shares

hint-reason-takes-lead = { $film } has a value of { $value }, and your share ({ $had } → { $share }) becomes larger than any that a rival shows.
hint-reason-widens-lead = { $film } has a value of { $value }, and this makes your share ({ $had } → { $share }) harder to overtake.
hint-reason-takes-second = Only one rival shows more of { $film } than your share ({ $had } → { $share }), and second place scores half its value of { $value }.
hint-reason-joins-hit = { $film } has a value of { $value }, and your share ({ $had } → { $share }) joins the race for it.
hint-reason-joins-likely-hit = { $film } is likely to end above 0, so it is worth a share ({ $had } → { $share }).
hint-reason-holds-more =
    { $cards ->
        [one] You hold another card for { $film }, to raise its value or your share later.
       *[other] You hold { $cards } more cards for { $film }, to raise its value or your share later.
    }
hint-reason-claims-film = Your share in { $film } ({ $had } → { $share }) is then larger than any that a rival shows, so a rise would pay you most.
hint-reason-sheds-card = Your share in { $film } is already larger than any that a rival shows, so this gets rid of a card and changes little.
hint-reason-small-stake = A share of { $share } is a small risk: if { $film } flops, one −3 gets you out.
hint-reason-opens = It opens your share in { $film }, so you can add to it face down later.
hint-reason-leaves-flop = { $film } has a value of { $value }, and this gets you out of it (share { $had } → { $share }).
hint-reason-shrinks-flop = { $film } has a value of { $value }, and this is a step toward getting out (share { $had } → { $share }).
hint-reason-leaves-likely-flop = { $film } is likely to end below 0, so you cut your share face down ({ $had } → { $share }).
hint-reason-steps-out = It takes you out of { $film } (share { $had } → { $share }), so a flop there can't cost you points.
hint-reason-discards = It uses up a card at no risk: only a share above 0 counts, and yours in { $film } will be { $share }.

## Cards and markers on a film

hint-reason-finishes-hit = It finishes { $film } at a value of { $value }, and no rival shows a larger share than your { $share }.
hint-reason-finishes-flop = It finishes { $film } at a value of { $value }, and a rival shows a larger share of that loss than you have.
hint-reason-lifts-own = It lifts { $film } (value { $before } → { $value }), where no rival shows a larger share than your { $share }.
hint-reason-sinks-rival = It lowers { $film } (value { $before } → { $value }), where a rival shows a share of { $rival }, more than yours.
hint-reason-gains-share = The card that it replaces joins your share in { $film } ({ $had } → { $share }).
hint-reason-lifts-likely-own = It lifts { $film } (value { $before } → { $value }), where you are likely to end with the largest share.
hint-reason-sinks-likely-rival = It lowers { $film } (value { $before } → { $value }), where a rival is likely to end with the largest share.
hint-reason-plans-exit = It lowers { $film } (value { $before } → { $value }), and with the −3 in your hand you can get out of it later.
hint-reason-spoils-film = You have no stake in { $film }, so you make it less worth a rival's share (value { $before } → { $value }).
hint-reason-lifts-share = It lifts { $film } (value { $before } → { $value }), where your share of { $share } is among the two largest in sight.
hint-reason-stops-rise = After this stop, the value of { $film } can never rise above { $value }.
hint-reason-stops-fall = After this stop, the value of { $film } can never fall below { $value }.
hint-reason-stops-changes = After this stop, nobody can move a card between the Top and the Flop of { $film }.
hint-reason-doubles-later =
    { $side ->
        [top] Every card that joins the Top of { $film } will count double for it.
       *[flop] Every card that joins the Flop of { $film } will count double against it.
    }
hint-reason-takes-place =
    { $side ->
        [top] A mere { $card } takes up one of the three places on the Top of { $film }.
       *[flop] A mere { $card } takes up one of the three places on the Flop of { $film }.
    }
hint-reason-trades-card = It trades your lowest card, a { $card }, for a new one.

## What it gives up

hint-drawback-lowers-own = The catch: you have a share of { $share } in the film that it lowers.
hint-drawback-lifts-rival = The catch: it lifts a film in which a rival shows a larger share ({ $rival }).
hint-drawback-doubles-own-loss = The catch: that can hurt your own share of { $share }.
hint-drawback-doubles-rivals-gain = The catch: that can help a rival who shows a larger share ({ $rival }).
hint-drawback-owns-flop = The catch: at a value of { $value }, your share can cost you points.
hint-drawback-owns-likely-flop = The catch: the film is likely to end below 0.
hint-drawback-leaves-hit = The catch: for now the film's value is still { $value }.

## What a move cost. $best and $left are percentages.

lesson-lost-round = It gave away a round that best play was sure to win.
lesson-lost-chance = It cut the chance of winning the game from about { $best }% to { $left }%.
