help =
    ## 🍌 Brettspiele, gleich hier
    {"**"}/play** (/spielen) eröffnet einen Tisch in diesem Kanal. Deine Freunde drücken **Mitspielen**, oder du drückst **Computer dazu**. Dann drück **Start**.
    Der Spielplan bleibt im Kanal, und deine Hand kommt per DM. **Meine Hand** auf dem Spielplan geht auch.

    {"**"}Am Tisch**
    /hand: deine Karten und Züge
    /board (/spielplan): holt den Spielplan wieder nach unten
    /tables (/tische): wo du am Zug bist
    /pause und /end (/beenden): wenn alle zustimmen
    /leave (/verlassen): gibt deinen Platz auf

    {"**"}Zwischen den Spielen**
    /leaderboard (/rangliste), /profile (/profil), /history (/verlauf) und /seasons (/saisons)
    /replay (/rückblick): ein Spiel Zug für Zug, mit dem Coach
    /rules (/regeln), /preferences (/einstellungen), /privacy (/datenschutz) und /help (/hilfe)
    /admin: für Moderatoren

    Läuft die Zeit ab, macht der Computer diesen einen Zug für dich. Verpasst du zwei Züge hintereinander, verlierst du deinen Platz.
button-rules-of = Regeln von { $game }
rules-key = † laut Rezensionen des veröffentlichten Spiels · ‡ unsere Hausregel

top-banana-rules-1 =
    ## So geht Top Banana
    Für 2 bis 4. Du hast einen Affen und fünf Karten, 1 bis 5.† Der Berg hat 13 Stufen.†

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
