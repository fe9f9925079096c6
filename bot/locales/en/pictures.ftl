## Words inside pictures. Room is tight: a text that is too long is shrunk, then cut short.

picture-player = Player { $number }
picture-result = Result

## Top Banana

picture-round = Round { $round }
picture-round-of = Round { $round }/{ $rounds }
picture-goal = Goal: { $bananas }
picture-barred = Barred
picture-foot = Foot

## Top oder Flop

picture-top = Top
picture-flop = Flop
picture-value = Value
picture-pile = Pile
picture-opening = Opening
picture-finished = Finished
picture-stop = STOP
picture-last-move = Last move: { $name }
picture-face-up = Share
picture-face-down = Face down
picture-points = Points
picture-largest = Largest
picture-second = Second
picture-unplayed = Unplayed
picture-bluff = Bluff!
picture-my-shares = My shares
picture-markers = Markers
picture-no-cards = No cards left

## Seasons

picture-season = Leaderboard
picture-someone = Player
picture-nobody-yet = The podium is still free
picture-rating = Rating
