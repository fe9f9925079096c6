## Words inside pictures. Room is tight: a text that is too long is shrunk, then cut short.

picture-player = Spieler { $number }
picture-result = Ergebnis

## Top Banana

picture-round = Runde { $round }
picture-round-of = Runde { $round }/{ $rounds }
picture-goal = Ziel: { $bananas }
picture-barred = Gesperrt
picture-foot = Fuß

## Top oder Flop

picture-top = Top
picture-flop = Flop
picture-value = Wert
picture-pile = Stapel
picture-opening = Eröffnung
picture-finished = Fertig
picture-stop = STOPP
picture-last-move = Letzter Zug: { $name }
picture-face-up = Anteil
picture-face-down = Verdeckt
picture-points = Siegpunkte
picture-largest = Größter
picture-second = Zweiter
picture-unplayed = Übrig
picture-bluff = Bluff!
picture-my-shares = Meine Anteile
picture-markers = Marker
picture-no-cards = Keine Karten mehr

## Seasons

picture-season = Rangliste
picture-someone = Spieler
picture-nobody-yet = Das Podest ist noch frei
picture-rating = Wertung
