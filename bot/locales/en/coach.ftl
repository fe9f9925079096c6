## The line that follows a suggested move. Each must be true whenever the coach picks it.

hint-reason-sound = It looks like a good move from here.
hint-reason-only-move = It is your only move.

## Top Banana

hint-reason-takes-bananas =
    { $bananas ->
        [one] It ends the round with a banana for you.
       *[other] It ends the round with { $bananas } bananas for you.
    }
hint-reason-wins-round = Keep playing well after this, and nobody can take the round from you.
hint-reason-sets-trap = The other monkey can still win, but one wrong answer gives you the chance.
hint-reason-highest-finish = Ledge { $ledge } is as high as your last card can take you.
hint-reason-bars-card = The next monkey may not play its { $card } right after yours.
hint-reason-above-all = It leaves you above all the other monkeys, for now.
hint-reason-keeps-card = You keep your { $card } for a long move later.

## Top oder Flop. $film is a title, and $points is at least 1.

hint-reason-finishes-hit = It finishes { $film } at +{ $points }, and you have a share in it.
hint-reason-lifts-film = It lifts { $film } by { $points }, and you have a share in it.
hint-reason-sinks-film = It pulls { $film } down by { $points }, and someone seems to own more of it than you.
hint-reason-gains-share = The { $points } that you push off { $film } joins your own shares.
hint-reason-stops-side = After this, no card can join or leave that side of { $film }.
hint-reason-doubles-side = From now on, every card on that side of { $film } counts twice.
hint-reason-not-your-film = You have nothing to lose if { $film } flops.
hint-reason-draws-card = It changes { $film }, and you draw a fresh card.
hint-reason-leaves-flop = { $film } is flopping, and this gets you out of it.
hint-reason-shrinks-flop = { $film } is flopping, and this makes your share of it smaller.
hint-reason-bluffs = It goes face down, so the others may take it for a big share of { $film }.
hint-reason-joins-hit = { $film } stands at +{ $points }, and this adds to your share of it.
hint-reason-holds-more =
    { $cards ->
        [one] You hold another card that you can use for { $film }.
       *[other] You hold { $cards } more cards that you can use for { $film }.
    }
hint-reason-stays-secret = It goes face down, so the others must guess your share of { $film }.
hint-reason-first-share = It gives you your first share of { $film }.
