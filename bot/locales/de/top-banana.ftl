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
top-banana-coach = { $played } hat etwa { $cost } 🍌 gekostet; { $better } sieht besser aus.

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
banana-barred = 🚫 Deine { $card } darfst du jetzt nicht spielen: Gerade wurde eine { $card } gespielt.
banana-prompt = Wohin soll dein Affe?

top-banana-rules-1 =
    ## So geht Top Banana
    Für 2 bis 4, ab 6 Jahren. Du hast einen Affen und fünf Karten, 1 bis 5.† Der Berg hat 13 Stufen.†

    {"**"}Bist du dran**, spielst du eine Karte und gehst genau so viele Schritte hoch oder runter.
    - Die Zahl, die direkt vor dir gespielt wurde, darfst du nicht spielen, außer es ist deine letzte Karte.
    - Andere Affen überspringst du. Ihre Stufen zählen nicht als Schritt.
    - Am Gipfel noch Schritte übrig? Kehr um und klettere runter.
    - Abwärts muss der ganze Zug passen. Am Fuß des Berges darfst du stehen bleiben.‡

    {"**"}Beispiel:** Von Stufe 10 führt eine 5 über 11, 12, 13, 12 auf **11**. Sitzt ein Affe auf 12, geht es über 11, 13, 11, 10 auf **9**.

    {"**"}Sind alle Karten gespielt**, bekommt der höchste Affe 1 🍌. Zu dritt oder viert bekommt er 2 🍌 und der zweithöchste 1 🍌. Dann beginnen alle wieder am Fuß.

    Wer zuerst **3 Bananen** hat (zu dritt oder viert **5**), ist Top Banana!
top-banana-rules-2 =
    ## Top Banana: das Kleingedruckte
    - Den Gipfel zu erreichen bringt nichts. Es zählt nur, wo du am Ende der Runde stehst.
    - Die Stufe, die du verlässt, ist wieder frei. Am Fuß ist Platz für alle Affen, und er zählt immer als Schritt.‡
    - Ist der Gipfel besetzt, kehrst du auf der höchsten freien Stufe um. Ist über dir keine Stufe frei, kannst du nicht hoch.‡
    - Ein Affe am Fuß bekommt keine Bananen.‡
    - Wer eine Runde gewinnt, beginnt die nächste. Gewinnt niemand, beginnt dieselbe Person noch einmal.‡
    - Bei gleich vielen Bananen liegt vorn, wessen Affe in der letzten Runde höher stand.‡
    - Der Gastgeber darf bestimmen, wer das Spiel beginnt. Sonst entscheidet das Los.‡

    {"**"}Optionen für /play**
    - `rounds` (`runden`): Ihr spielt genau 1 bis 10 Runden.‡
    - `height` (`höhe`): 8 bis 15 Stufen.‡
    - `monkeys` (`affen`): Sie bleiben zwischen den Runden auf ihren Stufen.†
    - `foot` (`fuß`): Sie kehren am Fuß um, so wie am Gipfel.†

    Top Banana ist von Jim Winslow (1999).† Dies ist eine inoffizielle Umsetzung.
