help =
    {"**"}/play** opens a table in this channel. Friends press **Join**, or you press **Add computer**. Then press **Start**.
    The board stays in the channel, and your hand comes by DM. **My hand** on the board brings it to the channel.

    New to a game? **/learn** teaches it in three minutes, by playing.
    {"**"}/practice** starts a private game against the computer, with hints and undo.

    {"**"}At the table**
    /hand: your cards and moves
    Say…, on your hand in Top oder Flop: bluff, promise, offer a deal
    /board: bring the board back down
    /tables: your turns and invitations, open seats, games to watch
    /pause and /end: if the others agree
    /leave: give up your seat

    {"**"}Between games**
    /challenge: ask one person to a game
    /events: game nights and cups; /event sets one up
    /leaderboard, /profile, /history and /seasons
    /replay: step through a game with the coach
    /puzzle: a new one every day
    /preferences: DMs, language, time zone, hands as text, holidays
    /rules and /privacy
    /admin: for moderators; /admin check tests a channel

    Someone is slow? Press **More time** on your hand. If time runs out, the computer makes that one move for you. Two misses in a row lose your seat.
button-rules-of = Rules of { $game }
rules-key = † as reviewers of the published game report it · ‡ our house rule

top-banana-rules-1 =
    ## How to play Top Banana
    For 2 to 4 players. Be the highest monkey when the cards run out!

    {"**"}On your turn**, play one of your cards, 1 to 5, and move exactly that many steps, up or down.
    - You can't play the number just played, unless it is your last card.
    - Jump over other monkeys. Their ledges are not steps.
    - Steps left at the summit? Turn round and go down.
top-banana-rules-1-caption = Example: you are on ledge 8. Your 2 goes to 9, over Coco, and on to 11.
top-banana-rules-2 =
    ## Top Banana: winning
    {"**"}A round ends** when all cards are played. Only where you stand then counts: touching the summit wins nothing.
    - With two players, the higher monkey gets 1 🍌.
    - With three or four, the highest gets 2 🍌 and the next 1 🍌.

    Then everyone takes their cards back and starts from the foot. The round's winner opens.

    {"**"}The game ends** after the round in which someone reaches **3 bananas** (with three or four players, **5**). Most bananas is Top Banana!

    {"**"}Example:** from ledge 10, a 5 goes 11, 12, 13, 12, **11**. With a monkey on 12, it goes 11, 13, 11, 10, **9**. Going down, the whole move must fit.

    {"**"}Options for /play**
    - `rounds`: play exactly 1 to 10 rounds.
    - `height`: 8 to 15 ledges, not 13.
    - `monkeys`: they stay on their ledges between rounds.
    - `foot`: they turn at the foot, as they do at the summit.
top-banana-house-rules =
    ## Top Banana: house rules
    Top Banana is by Jim Winslow (1999).† This is an unofficial adaptation, made from summaries of the rules. Here is how we fill their gaps.
    - The cards are 1 to 5, and there are 13 ledges.†
    - The ledge that you leave is free again. The foot holds any number of monkeys and is always a step.‡
    - If the summit is taken, you turn on the highest free ledge. With no free ledge above you, you can't go up.‡
    - Going down, the whole move must fit. You may stop at the foot, but get no bananas there.‡
    - If nobody won a round, the same player opens again.‡
    - With equal bananas, the higher monkey in the last round comes first.‡
    - The host may name who opens the game. Otherwise you take turns at it from game to game, and lots settle ties.‡
    - The options `monkeys` and `foot` are known variants.† `rounds` and `height` are ours.‡

top-oder-flop-rules-1 =
    ## How to play Top oder Flop
    For 2 to 5 players. Own the hits, and leave the flops to the others. **Most points wins.**
    - A film's **value** is its Top minus its Flop.
    - Your **share** in a film is the sum of the cards that you laid before you for it.
    - At the end, the largest share scores the film's value, and the second largest half.
top-oder-flop-rules-1-caption = { film-0 } is worth +4 and { film-1 } −5. Each ? is a face-down card. Only you see your hand.
top-oder-flop-rules-2 =
    ## Top oder Flop: your turn
    You start with 8 secret cards and 2 markers (1 with four or five players). First, everyone lays two cards face up as shares in two different films. After that, do one thing each turn:

    {"**"}Take a share.** Lay a card before you, for a film that it shows. Your first for a film lies face up, the rest face down. You don't draw.

    {"**"}Push a film.** Lay a card on its Top or Flop, and draw. A side holds three. On a full side, a higher card pushes the lowest out, and that becomes your share, even in a flop.

    {"**"}Play a change card.** Move a card to the film's other side, the way the arrow points, and draw. Or lay it face down as +3 or −3 on a share that you have.

    {"**"}Place a marker** on a side that has none, and draw. **Double** makes the side count twice. **Stop** lets no card join or leave it.
top-oder-flop-rules-3 =
    ## Top oder Flop: the end
    A film is **finished** when each side has three cards or a stop. Its sides take nothing more, so its value is fixed. You can still take shares in it.

    {"**"}The game ends** at once when all five films are finished, when the mover has no cards and no markers left, or when nobody can move.

    {"**"}Every film is scored**, finished or not. The largest share scores its value, and the second largest half. That goes for losses too! Only a share above zero counts. Most points wins.

    {"**"}Example:** { film-1 } has Top 5+4 and Flop 3, so it is worth 6. Shares of 4+3, 4 and 2 score 6, 3 and 0. Equal shares split: two who tie for the largest in a film worth 13 each get (13 + 6½) ÷ 2, so 9.

    {"**"}Option for /play:** `unplayed` gives 1 or 2 points for each card and marker left at the end.
top-oder-flop-rules-4 =
    ## Top oder Flop: table talk
    After the opening, press **Say…** at any time, up to twice between two of your moves. Everyone hears it. Nothing binds you or changes a score, but everything gets a stamp.

    {"**"}Claim** that your share of a film is at least, or at most, some number. It is stamped *true* or *bluff* when the game is over.

    {"**"}Promise** that your next move will back a film (raise it, or stop its Flop), sink it (lower it, or stop its Top) or spare it (not sink it). That move stamps it *kept* or *broken*.

    {"**"}Offer** someone a deal: if your next move does this, mine will do that. Accepted, it is two promises, and if one is broken the other lapses. So does an offer that is unanswered when either of you moves.

    Computers talk too, and remember who broke a promise. `talk:False` in /play turns table talk off.
top-oder-flop-house-rules =
    ## Top oder Flop: house rules
    Top oder Flop is by Martin Schlegel (2006), for 2 to 5.† This is an unofficial adaptation, made from summaries of the rules. Here is how we fill their gaps.
    - There are 70 cards:† 40 with two films and a value of 1 to 4, ten 5s with one film, and 20 change cards (7 to Top, 7 to Flop, 6 either way).‡
    - The opening goes twice round.† Nobody draws in it.‡
    - You have 2 markers, or 1, and choose what each does.‡ No card leaves a stopped side.‡
    - A replaced card joins your shares,† face up.‡
    - A change needs room on the new side, and neither side stopped. You draw after it.‡ As a share it is worth 3,† with our choice of sign.‡
    - A finished film still takes shares.†
    - With the pile empty, play goes on. A player with no move is passed over.‡
    - To end the game you must be out of both cards and markers.‡
    - Only a share above zero counts. Tied players pool their places' points and split them, rounding toward zero:‡ on a film worth −7, shares of 6, 6 and 2 score −5, −5 and 0.
    - Unplayed cards score in the published game,† but here only with `unplayed`.
