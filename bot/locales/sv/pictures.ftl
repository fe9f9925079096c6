## Words inside pictures. Room is tight: a text that is too long is shrunk, then cut short.

picture-player = Spelare { $number }
picture-result = Resultat

## Top Banana

picture-round = Omgång { $round }
picture-round-of = Omgång { $round }/{ $rounds }
picture-goal = Mål: { $bananas }
picture-barred = Spärrat
picture-foot = Fot

## Top oder Flop

picture-top = Topp
picture-flop = Flopp
picture-value = Värde
picture-pile = Draghög
picture-opening = Öppning
picture-finished = Klar
picture-stop = STOPP
picture-last-move = Senaste drag: { $name }
picture-face-up = Andel
picture-face-down = Dolda
picture-points = Poäng
picture-largest = Störst
picture-second = Näst störst
picture-unplayed = Ospelat
picture-bluff = Bluff!
picture-my-shares = Mina andelar
picture-markers = Markörer
picture-no-cards = Inga kort kvar

## Seasons

picture-season = Topplista
picture-someone = Spelare
picture-nobody-yet = Prispallen är fortfarande ledig
picture-rating = Rating
