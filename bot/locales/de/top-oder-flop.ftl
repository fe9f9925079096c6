top-oder-flop-how-to-play =
    🎬 In jedem Zug nimmst du einen Anteil an einem Film oder schiebst einen Film Richtung Top oder Flop.
    🤫 Dein erster Anteil an einem Film liegt offen, die weiteren verdeckt.
    💰 Am Ende bringt der größte Anteil den Wert des Films, auch wenn das ein Verlust ist.
top-oder-flop-result = Die große Abrechnung
top-oder-flop-winner =
    { $count ->
        [one] 👑 { $names } gewinnt Top oder Flop!
       *[other] 👑 { $names } gewinnen Top oder Flop!
    }
top-oder-flop-history-rounds = Siegpunkte: { $rounds }

## The board. $side is one of the next two.

flop-top-of = Top von { $film }
flop-flop-of = Flop von { $film }
flop-banner-alt = Fünf Filmplakate.
flop-alt = Fünf Filmplakate und die Anteile aller Spieler. { $films }
flop-reveal-alt = Fünf Filmplakate, alle Anteile aufgedeckt, und die Siegpunkte. { $films }
flop-top-cards = Top { $cards }
flop-flop-cards = Flop { $cards }
flop-marked-double = ×2
flop-marked-stop = (Stopp)
flop-finished = fertig
flop-pile = Nachziehstapel: { $cards }
flop-face-down-key = jedes ? ist eine verdeckte Karte
flop-holds =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }, { $markers } Marker

## The log. $change reads like "6 → 2".

flop-log-invest = { $name } nimmt einen Anteil von { $value } an { $film }.
flop-log-face-down = { $name } legt einen verdeckten Anteil an { $film } aus.
flop-log-influence = { $name } legt eine { $value } auf { $side }: { $change }.
flop-log-change = { $name } schiebt eine { $value } auf { $side }: { $change }.
flop-log-double = { $name } verdoppelt { $side }: { $change }.
flop-log-stop = { $name } stoppt { $side }.
flop-log-replaced = Die verdrängte { $value } wird zum eigenen Anteil.
flop-log-finished = { $film } ist fertig.
flop-log-passed = Kein Zug für { $names }.

## The reveal

flop-worth = { $film } ist { $value } wert
flop-share-sum = Anteil { $share }
flop-share-largest = größter
flop-share-largest-tied = größter, geteilt
flop-share-second = zweitgrößter, die Hälfte
flop-share-second-tied = zweitgrößter, geteilt
flop-share-behind = Platz drei oder schlechter
flop-share-nothing = nur ein Anteil über 0 zählt
flop-no-shares = Niemand hat einen Anteil.
flop-unplayed = Für übrige Karten und Marker: { $points }
flop-totals = 💰 Siegpunkte: { $totals }

## The hand

flop-card-up = Wechsel zu Top (+3)
flop-card-down = Wechsel zu Flop (−3)
flop-card-any = Wechsel beliebig (±3)
flop-marker-double = Marker: doppelt
flop-marker-stop = Marker: Stopp
flop-my-cards = **Deine Karten:** { $cards } · Marker: { $markers }
flop-my-shares = **Deine wahren Anteile:** { $shares }
flop-their-cards = { $name } hat: { $cards } · Marker: { $markers }
flop-their-shares = Wahre Anteile: { $shares }
flop-drew = Du hast **{ $card }** gezogen.
flop-prompt-opening = Die Eröffnung: Wähle eine Karte, die du offen als Anteil auslegst.
flop-prompt-card = Wähle eine Karte.
flop-prompt-marker = Wähle, was dein Marker tun soll.
flop-prompt-card-or-marker = Wähle eine Karte oder einen Marker.
flop-prompt-film = **{ $piece }**. Für welchen Film?
flop-prompt-move = **{ $piece }**. Wohin damit?

## A move, for hints and the coach

flop-move-invest = „{ $card }“ als Anteil von { $value } an { $film }
flop-move-influence = „{ $card }“ auf { $side }
flop-move-change = „{ $card }“: eine { $value } auf { $side } schieben
flop-move-double = { $side } verdoppeln
flop-move-stop = { $side } stoppen
flop-brief-invest = eine { $value } als Anteil an { $film }
flop-brief-influence = eine { $value } auf { $side }
flop-brief-change = eine { $value } auf { $side } schieben
