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
hint-reason-forces-bananas =
    { $bananas ->
        [one] Whatever the others do, good play from here brings you a banana this round.
       *[other] Whatever the others do, good play from here brings you { $bananas } bananas this round.
    }
hint-reason-holds-leader =
    { $bananas ->
        [0] You can make sure that the rival with the most bananas gets none this round.
       *[other] You can make sure that the rival with the most bananas gets at most one this round.
    }
hint-reason-wins-round = Keep playing well after this, and nobody can take the round from you.
hint-reason-sets-trap = The other monkey can still win, but this makes a wrong answer likelier.
hint-reason-highest-finish = Ledge { $ledge } is as high as your last card can take you.
hint-reason-sets-up-finish =
    { $cards ->
        [one] As the others stand now, your last card can then take you to ledge { $finish }.
       *[other] As the others stand now, your last { $cards } cards can then take you to ledge { $finish }.
    }
hint-reason-bars-card = You climb to ledge { $ledge }, and the next monkey may not play its { $card }.
hint-reason-above-all = It leaves you above all the other monkeys, for now.
hint-reason-keeps-card = You climb to ledge { $ledge } and still keep your { $card } for later.
hint-reason-spends-card = You are rid of your { $card }, which is awkward near the summit, and stand on ledge { $ledge }.
hint-reason-makes-room = As the others stand now, your { $card } can then go up without turning at the summit.
hint-reason-all-fit = As the others stand now, all your other cards can then go up without turning at the summit.
hint-reason-keeps-ways = As the others stand now, it leaves you { $ways } ways to end on ledge { $finish } or higher.
hint-reason-climbs-highest = No other move takes you as high as ledge { $ledge }.
hint-drawback-descends = The catch: you give up height for now ({ $start } → { $ledge }).

## Top oder Flop. The move takes the film's value from $before to $value, and the reader's share
## from $had to $share. $rival is the most that any rival has face up.

hint-reason-ends-ahead = It ends the game, and you will probably win.
hint-reason-ends-behind = It ends the game, probably without a win for you, but no other move looked better.
hint-reason-ends-game = It ends the game, so nobody gets to answer it.
hint-reason-ends-scoring = It ends the game, and by the shares that you can see, { $film } then scores { $points } for you.
hint-reason-ends-anyway = It ends the game, and no other move looked better.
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
        [one] Your share in { $film } grows ({ $had } → { $share }), and you hold another card for that film.
       *[other] Your share in { $film } grows ({ $had } → { $share }), and you hold { $cards } more cards for that film.
    }
hint-reason-claims-film = Your share in { $film } ({ $had } → { $share }) is then larger than any that a rival shows, so a rise would pay you most.
hint-reason-draws-level = Your share in { $film } ({ $had } → { $share }) draws level with the largest that a rival shows.
hint-reason-fewer-rivals = Your rivals show smaller shares in { $film } than in the card's other film, so it is easier to own.
hint-reason-sheds-card = Your share in { $film } is already larger than any that a rival shows, so this gets rid of a card and changes little.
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
hint-reason-gains-share = The card that it pushes out joins your share in { $film } ({ $had } → { $share }), and you still draw.
hint-reason-lifts-likely-own = It lifts { $film } (value { $before } → { $value }), where you are likely to end with the largest share.
hint-reason-lifts-to-join = It lifts { $film } (value { $before } → { $value }), where your share is likely to be the largest if you take one.
hint-reason-sinks-likely-rival = It lowers { $film } (value { $before } → { $value }), where a rival is likely to end with the largest share.
hint-reason-plans-exit = It lowers { $film } (value { $before } → { $value }), and with the −3 in your hand you can get out of it later.
hint-reason-spoils-film = It lowers { $film } (value { $before } → { $value }), where you have nothing to lose.
hint-reason-lifts-share = It lifts { $film } (value { $before } → { $value }), where your share of { $share } is among the two largest in sight.
hint-reason-lifts-for-later = It lifts { $film } (value { $before } → { $value }), and you still hold a card to lay as a share in it.
hint-reason-stops-rise = After this stop, the value of { $film } can never rise above { $value }.
hint-reason-stops-fall = After this stop, the value of { $film } can never fall below { $value }.
hint-reason-doubles-own-gain = No rival shows a larger share in { $film } than your { $share }, so the doubled Top would pay you most.
hint-reason-doubles-own-cards = You hold a card for { $film }, which would lift it twice as far on this Top.
hint-reason-doubles-rivals-loss = A rival shows a share of { $rival } in { $film }, more than yours, so the doubled Flop would hurt them more.
hint-reason-doubles-others-risk = You have no stake in { $film }, so the doubled Flop is a risk for the others alone.
hint-reason-takes-place =
    { $side ->
        [top] A mere { $card } takes up one of the three places on the Top of { $film }.
       *[flop] A mere { $card } takes up one of the three places on the Flop of { $film }.
    }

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

## Why the coach's move is better, and what follows a move.

lesson-plays-better = Played on, it ends well more often.
lesson-avoids-lowers-own = It doesn't lower { $film }, where you would be left with a share of { $share }.
lesson-avoids-lifts-rival = It doesn't lift { $film }, where a rival shows a share of { $rival }, more than yours.
lesson-avoids-owns-flop = It doesn't add to your share in { $film }, which would be worth { $value }.
lesson-avoids-owns-likely-flop = It doesn't add to your share in { $film }, which is likely to end below 0.
lesson-avoids-leaves-hit = It doesn't cut your share in { $film }, which is worth { $value }.
lesson-advice = To { $name }, the coach would say: “{ $reason }”
lesson-line-forced = 🔒 Forced: nobody can get more bananas by playing better.
lesson-line-likely = 🔮 Likely, not forced: one way that good play goes on.
lesson-in-sight = Largest share in sight: { $names } ({ $share }).
lesson-none-in-sight = No share above 0 is in sight there.
lesson-film-forced = 🔒 Forced: { $film } ends at { $value }.
lesson-film-likely = 🔮 Likely, not forced: { $film } ends near { $value }.
lesson-owner-likely = Likely owner: { $names }.
lesson-owner-nobody = Probably nobody will own it.
lesson-owner-open = Who will own it is open.
