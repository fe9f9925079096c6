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
top-banana-coach = { $played } cost about { $cost } 🍌; { $better } looks better.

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
banana-barred = 🚫 You can't play your { $card } now: a { $card } was just played.
banana-prompt = Where will your monkey go?

top-banana-rules-1 =
    ## How to play Top Banana
    For 2 to 4 players, from age 6. You have a monkey and five cards, 1 to 5.† The mountain has 13 ledges.†

    {"**"}On your turn**, play a card and move exactly that many steps, up or down.
    - You can't play the number that was played just before, unless it is your last card.
    - Jump over other monkeys. Their ledges are not steps.
    - Steps left at the summit? Turn round and go down.
    - Going down, the whole move must fit. You may stop at the foot.‡

    {"**"}Example:** from ledge 10, a 5 goes 11, 12, 13, 12, **11**. With a monkey on 12, it goes 11, 13, 11, 10, **9**.

    {"**"}When all cards are played**, the highest monkey gets 1 🍌. With three or four players it gets 2 🍌, and the next gets 1 🍌. Then everyone starts again from the foot.

    The first to **3 bananas** (with three or four players, **5**) is Top Banana!
top-banana-rules-2 =
    ## Top Banana: the small print
    - Reaching the summit wins nothing. Only where you end the round counts.
    - The ledge that you leave is free again. The foot holds any number of monkeys and is always a step.‡
    - If the summit is taken, you turn on the highest free ledge. With no free ledge above you, you can't go up.‡
    - A monkey at the foot gets no bananas.‡
    - A round's winner opens the next. If nobody won, the same player opens again.‡
    - With equal bananas, the higher monkey in the last round comes first.‡
    - The host may name who opens the game. Otherwise lots are drawn.‡

    {"**"}Options for /play**
    - `rounds`: play exactly 1 to 10 rounds.‡
    - `height`: 8 to 15 ledges.‡
    - `monkeys`: they stay on their ledges between rounds.†
    - `foot`: they bounce at the foot, as they do at the summit.†

    Top Banana is by Jim Winslow (1999).† This is an unofficial adaptation.
