top-oder-flop-how-to-play =
    🎬 In jedem Zug nimmst du einen Anteil an einem Film oder schiebst einen Film Richtung Top oder Flop.
    🤫 Dein erster Anteil an einem Film liegt offen, die weiteren verdeckt.
    💰 Am Ende bekommt der größte Anteil den Wert des Films, auch wenn das ein Verlust ist.
top-oder-flop-result = Die große Abrechnung
top-oder-flop-winner =
    { $count ->
        [one] 👑 { $names } gewinnt Top oder Flop!
       *[other] 👑 { $names } gewinnen Top oder Flop!
    }
top-oder-flop-history-rounds = Siegpunkte: { $rounds }
top-oder-flop-coach = { $played } kostete ca. { $cost } P.; besser: { $better }.

## The board. $side is one of the next two.

flop-top-of = Top von { $film }
flop-flop-of = Flop von { $film }
flop-banner-alt = Fünf Filmplakate.
flop-alt = Fünf Filmplakate und alle persönlichen Auslagen. { $films }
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
flop-share-largest = größter
flop-share-largest-tied = größter, geteilt
flop-share-second = zweiter, die Hälfte
flop-share-second-tied = Hälfte, geteilt
flop-share-behind = zu klein
flop-share-nothing = nicht über 0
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
flop-drew = Du hast **{ $card }** gezogen.
flop-prompt-opening = Die Eröffnung: Wähle eine Karte, die du offen als Anteil auslegst.
flop-prompt-card = Wähle eine Karte oder einen Marker.
flop-prompt-film = **{ $piece }**. Für welchen Film?
flop-prompt-move = **{ $piece }**. Wohin damit?

## A move, for hints and the coach

flop-move-invest = „{ $card }“ als { $value } bei { $film }
flop-move-influence = „{ $card }“ auf { $side }
flop-move-change = „{ $card }“: { $value } auf { $side }
flop-move-double = { $side } verdoppeln
flop-move-stop = { $side } stoppen

top-oder-flop-rules-1 =
    ## So geht Top oder Flop
    Für 2 bis 5.† Fünf Filme haben in der Filmauslage je eine **Top**-Seite und eine **Flop**-Seite. Der Wert eines Films ist Top minus Flop. Sichere dir die Hits und überlass die Flops den anderen!

    Du beginnst mit 8 geheimen Karten und 2 Markern (zu viert oder fünft mit 1).‡ Zuerst legen alle zwei Einflusskarten offen als Anteile an zwei verschiedenen Filmen aus.†

    {"**"}Bist du dran**, tust du eins davon:
    - **Einen Anteil nehmen.** Leg eine Einflusskarte in deine persönliche Auslage, für einen Film, den sie zeigt. Die erste für einen Film liegt offen, die weiteren verdeckt. Du ziehst nicht nach.
    - **Einen Film beeinflussen.** Leg eine Einflusskarte auf sein Top oder Flop und zieh nach. Auf eine Seite passen drei; eine höhere Karte verdrängt die niedrigste, und die kommt zu deinen Anteilen.†
    - **Eine Wechselkarte spielen.** Schieb eine Karte auf die andere Seite des Films und zieh nach.‡ Oder leg sie verdeckt als +3 oder −3 zu einem Anteil, den du schon hast.†
    - **Einen Marker setzen** und nachziehen. Er verdoppelt eine Seite oder stoppt sie.

    {"**"}Am Ende** bringt der größte Anteil an einem Film dessen Wert als Siegpunkte, der zweitgrößte die Hälfte. Das gilt auch für Verluste!

    {"**"}Beispiel:** Big Wave hat Top 5+4 und Flop 3, ist also 6 wert. Anteile von 7, 4 und 2 bringen 6, 3 und 0 Siegpunkte.
top-oder-flop-rules-2 =
    ## Top oder Flop: das Kleingedruckte
    - Ein Film ist **fertig**, wenn auf jeder Seite drei Karten oder ein Stopp liegen. Anteile daran kannst du weiterhin nehmen.†
    - Das Spiel endet, wenn alle fünf fertig sind oder jemand nach dem eigenen Zug weder Karten noch Marker hat.‡ Jeder Film wird gewertet.
    - Nur ein Anteil über null zählt. Bei Gleichstand werden die Punkte der Plätze zusammengelegt, geteilt und zur Null hin gerundet.‡ Bei einem Film mit Wert −7 bringen Anteile von 6, 6 und 2 also −5, −5 und 0.
    - Eine verdrängte Karte kommt offen zu deinen Anteilen.‡
    - Für einen Wechsel muss auf der neuen Seite Platz sein, und keine der beiden darf gestoppt sein.‡
    - Auf jede Seite passt ein Marker. Auf einer gestoppten Seite kommt keine Karte dazu oder weg.‡
    - Ist der Nachziehstapel leer, geht es trotzdem weiter. Wer keinen Zug hat, setzt aus.‡
    - Die 70 Karten:† 40 Einflusskarten mit zwei Filmen und einem Wert von 1 bis 4, zehn 5er mit einem Film und 20 Wechselkarten (7 zu Top, 7 zu Flop, 6 beliebig).‡
    - Blufft und verhandelt, wie ihr wollt. An Absprachen muss sich niemand halten.

    {"**"}Option für /play:** `unplayed` (`übrig`) gibt am Ende 1 oder 2 Siegpunkte für jede übrige Karte und jeden übrigen Marker.†

    Top oder Flop ist von Martin Schlegel (2006).† Dies ist eine inoffizielle Umsetzung.
