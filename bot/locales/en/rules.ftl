help =
    ## 🍌 Board games, right here
    {"**"}/play** opens a table in this channel. Friends press **Join**, or you press **Add computer**. Then press **Start**.
    The board stays in the channel, and your hand comes by DM. **My hand** on the board works too.

    {"**"}At the table**
    /hand: your cards and moves
    /board: bring the board back down
    /tables: where it's your turn
    /pause and /end: if everyone agrees
    /leave: give up your seat

    {"**"}Between games**
    /leaderboard, /profile, /history and /seasons
    /replay: step through a game with the coach
    /rules, /preferences and /privacy
    /admin: for moderators

    If time runs out, the computer makes that one move for you. Two misses in a row lose your seat.
button-rules-of = Rules of { $game }
rules-key = † as reviewers of the published game report it · ‡ our house rule

top-banana-rules-1 =
    ## How to play Top Banana
    For 2 to 4 players. You have a monkey and five cards, 1 to 5.† The mountain has 13 ledges.†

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
