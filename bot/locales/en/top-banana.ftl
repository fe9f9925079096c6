top-banana-how-to-play =
    🐒 Play a card and move that many ledges, up or down.
    🚫 You can't play the number that was just played.
    🍌 When all cards are gone, the highest monkey wins bananas.
top-banana-result = Round { $round }: the result
top-banana-winner =
    { $count ->
        [one] 👑 { $names } is Top Banana!
       *[other] 👑 { $names } are Top Banana!
    }
top-banana-history-rounds = Ledges by round: { $rounds }

banana-banner-alt = The players' monkeys, waiting below the mountain.
banana-alt =
    A mountain with { $height } ledges.
    { $monkeys }
banana-up = { $card } up
banana-down = { $card } down
banana-ledge = ledge { $ledge }
banana-foot = the foot
banana-played = played { $cards }
banana-summit = the summit is ledge { $height }
banana-round-of = Round { $round } of { $rounds }
banana-round-goal = Round { $round } · first to { $goal } bananas
banana-round-won = 🍌 Round { $round }: { $prizes }.
banana-round-nobody = Round { $round }: every monkey is at the foot, so no bananas.
banana-prize = { $name } gets { bananas }
banana-tie-break = { $bananas }, last round: { $ledge }
banana-my-cards = **Your cards:** { $cards }
banana-no-cards = You have played all your cards this round.
banana-my-barred = 🚫 You can't play your { $card } now: a { $card } was just played.
banana-their-cards = { $name } holds: { $cards }
banana-their-barred = 🚫 No { $card } now: one was just played.
banana-prompt = Where will your monkey go?
