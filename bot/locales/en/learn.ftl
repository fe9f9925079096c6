command-learn = learn
command-learn-about = Learn a game by playing it, in about three minutes
command-learn-game = Which game

button-learn = Learn by playing
button-learn-game = Learn { $game }
button-next = Next
learn-which =
    ### Learn by playing
    A guided game of about three minutes. Only you see it, and nothing counts.
learn-you = You
learn-partner = Coco
learn-wrong =
    🙂 Not quite, so let's take that back. { $effect }
    💡 { $tip }
learn-done = 🎉 You're ready to play!
learn-play = In a server, **{ $command }** opens a table for friends or the computer.

## A step has a title, its idea, a task, a tip for a wrong try, and praise for the right one.
## The numbers are those of the fixed games in bot/teaching.

learn-top-banana-climb-title = Play a card, and climb
learn-top-banana-climb-idea = You are the red monkey. A card moves you exactly that many ledges, and you play each card once. Whoever ends up highest wins a banana.
learn-top-banana-climb-task = Climb as high as you can.
learn-top-banana-climb-tip = The biggest card goes farthest.
learn-top-banana-climb-right = Five steps, to ledge 5. Your 5 is now used up for this round.

learn-top-banana-barred-title = No copying
learn-top-banana-barred-idea = Coco played a 4. You can't play the number just played, unless it is your last card.
learn-top-banana-barred-task = Climb as high as you may.
learn-top-banana-barred-tip = Take your next biggest card, and go up.
learn-top-banana-barred-right = Ledge 8! It works both ways: now Coco may not play a 3.

learn-top-banana-jump-title = Jump over monkeys
learn-top-banana-jump-idea = Coco leapt past you with a 5. A ledge with a monkey on it is jumped, and doesn't count as a step.
learn-top-banana-jump-task = Land on the ledge just above Coco.
learn-top-banana-jump-tip = Coco's ledge 10 is no step, so 11 is only two steps away.
learn-top-banana-jump-right = Ledge 9, over Coco, ledge 11: three ledges with a 2.

learn-top-banana-turn-title = Turn at the summit
learn-top-banana-turn-idea = Coco went down with a 1, so you must play your 4. If you reach the summit with steps left, you turn and go down again.
learn-top-banana-turn-task = Play your 4, and stay as high as you can.
learn-top-banana-turn-tip = Go up: two steps to the summit, and two back.
learn-top-banana-turn-right = 12, 13, 12, 11. Touching the summit wins nothing, so big cards are awkward up here.

learn-top-banana-finish-title = Only the end counts
learn-top-banana-finish-idea = Coco is above you again, and you have one card each. When all cards are played, the highest monkey wins the round.
learn-top-banana-finish-task = Finish above Coco.
learn-top-banana-finish-tip = One step up takes you over Coco.
learn-top-banana-finish-right = You jumped to the summit, and Coco's last card led down to ledge 9. The banana is yours!
learn-top-banana-more = Each round starts afresh from the foot. The first to **3 bananas** wins (5 with three or four players).

learn-top-oder-flop-share-title = Own a film
learn-top-oder-flop-share-idea = At the end, the largest share in a film scores that film's value. Most points wins. Everyone opens with two shares, and you have one so far.
learn-top-oder-flop-share-task = Tap your 5, and lay it as a share in { film-0 }.
learn-top-oder-flop-share-tip = Your 5 shows { film-0 }, and makes the biggest share.
learn-top-oder-flop-share-right = You have a share of 5 in { film-0 }. A share is not points yet: the film is still worth 0.

learn-top-oder-flop-push-title = Make it a hit
learn-top-oder-flop-push-idea = Coco took a share of 2 in your film. A card can also go on a film's Top or Flop side. A film is worth Top minus Flop.
learn-top-oder-flop-push-task = Make { film-0 } worth +4.
learn-top-oder-flop-push-tip = Lay your 4 on the Top of { film-0 }.
learn-top-oder-flop-push-right = { film-0 } is worth +4. Playing on a film draws you a new card; taking a share doesn't.

learn-top-oder-flop-change-title = Make theirs a flop
learn-top-oder-flop-change-idea = Coco owns { film-1 }, and lifted it to +5. But you drew a change card, which moves a card to a film's other side.
learn-top-oder-flop-change-task = Turn { film-1 } into a flop.
learn-top-oder-flop-change-tip = Take the change card, and move the 5 to the Flop of { film-1 }.
learn-top-oder-flop-change-right = From +5 to −5! The largest share scores a loss too, and that share is Coco's.

learn-top-oder-flop-sum-title = Shares add up, in secret
learn-top-oder-flop-sum-idea = A share is the sum of its cards, and only the first is laid face up. Coco added a hidden card in { film-0 }: that share could be 7 now.
learn-top-oder-flop-sum-task = Raise your share in { film-0 } to 8.
learn-top-oder-flop-sum-tip = Lay your 3 as a share in { film-0 }, not on the film.
learn-top-oder-flop-sum-right = 5 + 3 = 8, and Coco sees only the 5. The second largest share will score just half.

learn-top-oder-flop-talk-title = Talk, and bluff
learn-top-oder-flop-talk-idea = At a table, **Say…** lets you claim a share, promise a move or offer a deal, even off turn. Nothing binds you.
learn-top-oder-flop-talk-task = Make Coco hope to own { film-0 }.
learn-top-oder-flop-talk-effect = That would tell Coco that the film is yours.
learn-top-oder-flop-talk-tip = Play your share down: claim at most 5.
learn-top-oder-flop-talk-right = A bluff, since you have 8! Claims are stamped *true* or *bluff* only at the end. A promise is stamped *kept* or *broken* by your next move.

learn-top-oder-flop-double-title = Double it
learn-top-oder-flop-double-idea = Coco hopes to own { film-0 }, and lifted it to +6. You have two markers. A marker can make one side of a film count twice.
learn-top-oder-flop-double-task = Make { film-0 } worth +12.
learn-top-oder-flop-double-tip = Choose the marker that doubles, then { film-0 }, then its Top.
learn-top-oder-flop-double-right = (4 + 2) × 2 = 12. Cards that join this side later count twice as well.

learn-top-oder-flop-replace-title = Push a card out
learn-top-oder-flop-replace-idea = Coco filled the Top of { film-0 }: a side holds three cards. A higher card pushes the lowest out, and you must take that one as a share.
learn-top-oder-flop-replace-task = Push the 1 out of { film-0 }.
learn-top-oder-flop-replace-tip = Lay your 2 on the Top of { film-0 }.
learn-top-oder-flop-replace-right = The film is worth +16, and the 1 makes your share 9. Take care on a flop: a card that you push out there can make the whole loss yours.

learn-top-oder-flop-stop-title = Lock it in
learn-top-oder-flop-stop-idea = Coco could still spoil { film-0 } with cards on its Flop. A marker can also stop a side, so that no card joins or leaves it.
learn-top-oder-flop-stop-task = Keep cards off the Flop of { film-0 }.
learn-top-oder-flop-stop-tip = Choose the marker that stops, then { film-0 }, then its Flop.
learn-top-oder-flop-stop-right = With each side full or stopped, a film is **finished**. Its value stays at +16 for good.

learn-top-oder-flop-tie-title = Equal shares split
learn-top-oder-flop-tie-idea = Coco has a share of 1 in { film-4 }, and lifted it to +5. If two tie for the largest share, they split the points for first and second place.
learn-top-oder-flop-tie-task = Match Coco's share in { film-4 }.
learn-top-oder-flop-tie-tip = Lay your 1 as a share in { film-4 }.
learn-top-oder-flop-tie-right = First place scores 5, and second 2½. You each get (5 + 2½) ÷ 2. Fractions are dropped, so that is 3 points.

learn-top-oder-flop-end-title = End the game
learn-top-oder-flop-end-idea = The game ends when all five films are finished, or someone runs out of cards and markers. Coco sank { film-2 }, where you have a share of 2.
learn-top-oder-flop-end-task = Get out: lay your last card as a share of −3 in { film-2 }.
learn-top-oder-flop-end-tip = A change card can be a share too, and only a share above 0 scores. Choose { film-2 }.
learn-top-oder-flop-end-right = You win, **19 to 6**. { film-0 } pays you 16, and Coco half. { film-4 } pays 3 each, and { film-1 } costs Coco 5. You left { film-2 } just in time.
learn-top-oder-flop-more = A real game deals eight cards each, from a much bigger pile.

## What a move does, after a wrong try and in the coach's lessons. It may be anyone's move.

banana-effect = The monkey goes { $way }.
banana-effect-foot = foot
banana-effect-jumps =
    { $monkeys ->
        [one] It jumps a monkey.
       *[other] It jumps { $monkeys } monkeys.
    }
banana-effect-turns = It has to turn round.
banana-effect-keeps = Cards left: { $cards }.

flop-effect = That takes { $film } from { $before } to { $after }.
flop-effect-stays = That leaves { $film } at { $value }.
flop-effect-face-up = That makes a face-up share of { $after } in { $film }, which is worth { $value }.
flop-effect-face-down = That secretly takes the share in { $film } from { $before } to { $after }. The film is worth { $value }.
flop-effect-replaces = It pushes out the { $value }, which becomes a share.
flop-effect-finishes = The film is finished.
flop-effect-stops = No card can join or leave that side.
flop-effect-doubles = That side counts twice.
