top-banana-how-to-play =
    🐒 Spiel eine Karte und klettere so viele Stufen hoch oder runter.
    🚫 Die Zahl, die gerade gespielt wurde, darfst du nicht spielen.
    🍌 Sind alle Karten weg, gewinnt der höchste Affe Bananen.
top-banana-result = Runde { $round }: das Ergebnis
top-banana-winner =
    { $count ->
        [one] 👑 { $names } ist Top Banana!
       *[other] 👑 { $names } sind Top Banana!
    }
top-banana-history-rounds = Stufen je Runde: { $rounds }

banana-banner-alt = Die Affen der Spieler warten unten am Berg.
banana-alt =
    Ein Berg mit { $height } Stufen.
    { $monkeys }
banana-up = { $card } hoch
banana-down = { $card } runter
banana-ledge = Stufe { $ledge }
banana-foot = Fuß
banana-played = gespielt: { $cards }
banana-summit = der Gipfel ist Stufe { $height }
banana-round-of = Runde { $round } von { $rounds }
banana-round-goal = Runde { $round } · Ziel: { $goal } Bananen
banana-round-won = 🍌 Runde { $round }: { $prizes }.
banana-round-nobody = Runde { $round }: Alle Affen stehen am Fuß, also gibt es keine Bananen.
banana-prize = { $name } bekommt { bananas }
banana-tie-break = { $bananas }, letzte Runde: { $ledge }
banana-my-cards = **Deine Karten:** { $cards }
banana-no-cards = Du hast in dieser Runde alle Karten gespielt.
banana-my-barred = 🚫 Deine { $card } darfst du jetzt nicht spielen: Gerade wurde eine { $card } gespielt.
banana-their-cards = { $name } hat: { $cards }
banana-their-barred = 🚫 Jetzt keine { $card }: Gerade wurde eine gespielt.
banana-prompt = Wohin soll dein Affe?
