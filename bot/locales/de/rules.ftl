help =
    {"**"}/play** (/spielen) eröffnet einen Tisch in diesem Kanal. Deine Freunde drücken **Mitspielen**, oder du drückst **Computer dazu**. Dann drück **Start**.
    Der Spielplan bleibt im Kanal, und deine Hand kommt per DM. **Meine Hand** auf dem Spielplan holt sie in den Kanal.

    Neu hier? Mit **/learn** (/lernen) lernst du ein Spiel in drei Minuten, beim Spielen.
    Mit **/practice** (/üben) übst du gegen den Computer, bekommst Tipps und darfst Züge zurücknehmen.

    {"**"}Am Tisch**
    /hand: deine Karten und Züge
    Sagen…, auf deiner Hand in Top oder Flop: bluffen, versprechen, handeln
    /board (/spielplan): den Spielplan wieder nach unten holen
    /tables (/tische): deine Züge und Einladungen, freie Plätze, Spiele zum Zuschauen
    /pause und /end (/beenden): wenn die anderen zustimmen
    /leave (/verlassen): deinen Platz aufgeben

    {"**"}Zwischen den Spielen**
    /challenge (/herausfordern): jemanden zu einem Spiel herausfordern
    /events: Spieleabende und Turniere; /event richtet eins ein
    /leaderboard (/rangliste), /profile (/profil), /history (/verlauf) und /seasons (/saisons)
    /replay (/rückblick): ein Spiel Zug für Zug, mit dem Coach
    /puzzle (/rätsel): jeden Tag ein neues
    /preferences (/einstellungen): DMs, Sprache, Zeitzone, Hand als Text, Urlaub
    /rules (/regeln), /privacy (/datenschutz) und /help (/hilfe)
    /admin: für Moderatoren; /admin check (/admin prüfen) testet einen Kanal

    Jemand braucht länger? Drück **Mehr Zeit** auf deiner Hand. Läuft die Zeit ab, macht der Computer diesen einen Zug für dich. Verpasst du zwei Züge hintereinander, verlierst du deinen Platz.
button-rules-of = Regeln von { $game }
rules-key = † laut Rezensionen des veröffentlichten Spiels · ‡ unsere Hausregel

top-banana-rules-1 =
    ## So geht Top Banana
    Für 2 bis 4 Personen. Steh ganz oben, wenn die Karten ausgehen!

    {"**"}Bist du dran**, spielst du eine deiner Karten, 1 bis 5, und gehst genau so viele Schritte hoch oder runter.
    - Die gerade gespielte Zahl ist tabu, außer es ist deine letzte Karte.
    - Andere Affen überspringst du. Ihre Stufen zählen nicht.
    - Am Gipfel noch Schritte übrig? Kehr um und klettere runter.
top-banana-rules-1-caption = Beispiel: Du stehst auf Stufe 8. Deine 2 führt auf 9, über Coco und weiter auf 11.
top-banana-rules-2 =
    ## Top Banana: gewinnen
    {"**"}Eine Runde endet**, wenn alle Karten gespielt sind. Es zählt nur, wo du dann stehst: Den Gipfel zu berühren bringt nichts.
    - Zu zweit bekommt der höhere Affe 1 🍌.
    - Zu dritt oder viert bekommt der höchste 2 🍌 und der nächste 1 🍌.

    Dann nehmen alle ihre Karten zurück und starten am Fuß. Wer die Runde gewonnen hat, beginnt.

    {"**"}Das Spiel endet** nach der Runde, in der jemand **3 Bananen** erreicht (zu dritt oder viert **5**). Wer die meisten hat, ist Top Banana!

    {"**"}Beispiel:** Von Stufe 10 führt eine 5 über 11, 12, 13, 12 auf **11**. Sitzt ein Affe auf 12, geht es über 11, 13, 11, 10 auf **9**. Abwärts muss der ganze Zug passen.

    {"**"}Optionen für /play**
    - `rounds` (`runden`): Ihr spielt genau 1 bis 10 Runden.
    - `height` (`höhe`): 8 bis 15 Stufen statt 13.
    - `monkeys` (`affen`): Sie bleiben zwischen den Runden auf ihren Stufen.
    - `foot` (`fuß`): Sie kehren am Fuß um, so wie am Gipfel.
top-banana-house-rules =
    ## Top Banana: Hausregeln
    Top Banana ist von Jim Winslow (1999).† Dies ist eine inoffizielle Umsetzung nach Zusammenfassungen der Regeln. So füllen wir deren Lücken:
    - Die Karten zeigen 1 bis 5, und es gibt 13 Stufen.†
    - Die Stufe, die du verlässt, ist wieder frei. Am Fuß ist Platz für alle Affen, und er zählt immer als Schritt.‡
    - Ist der Gipfel besetzt, kehrst du auf der höchsten freien Stufe um. Ist über dir keine Stufe frei, kannst du nicht hoch.‡
    - Abwärts muss der ganze Zug passen. Am Fuß darfst du stehen bleiben, bekommst dort aber keine Bananen.‡
    - Gewinnt niemand eine Runde, beginnt dieselbe Person noch einmal.‡
    - Bei gleich vielen Bananen liegt vorn, wessen Affe in der letzten Runde höher stand.‡
    - Der Gastgeber darf bestimmen, wer das Spiel beginnt. Sonst wechselt ihr euch von Spiel zu Spiel ab, und bei Gleichstand entscheidet das Los.‡
    - Die Optionen `monkeys` und `foot` sind bekannte Varianten.† `rounds` und `height` stammen von uns.‡

top-oder-flop-rules-1 =
    ## So geht Top oder Flop
    Für 2 bis 5 Personen. Sichere dir die Hits und überlass die Flops den anderen. **Die meisten Siegpunkte gewinnen.**
    - Der **Wert** eines Films ist Top minus Flop.
    - Dein **Anteil** an einem Film ist die Summe der Karten, die du dafür vor dir auslegst.
    - Am Ende bringt der größte Anteil den Wert des Films, der zweitgrößte die Hälfte.
top-oder-flop-rules-1-caption = { film-0 } ist +4 wert und { film-1 } −5. Jedes ? ist eine verdeckte Karte. Deine Hand siehst nur du.
top-oder-flop-rules-2 =
    ## Top oder Flop: dein Zug
    Du beginnst mit 8 geheimen Karten und 2 Markern (zu viert oder fünft mit 1). Zuerst legen alle zwei Einflusskarten offen als Anteile an zwei verschiedenen Filmen aus. Danach tust du in jedem Zug eins davon:

    {"**"}Einen Anteil nehmen.** Leg eine Einflusskarte vor dir aus, für einen Film, den sie zeigt. Die erste für einen Film liegt offen, die weiteren verdeckt. Du ziehst nicht nach.

    {"**"}Einen Film beeinflussen.** Leg eine Einflusskarte auf seine Top- oder Flop-Seite und zieh nach. Auf eine Seite passen drei. Ist sie voll, verdrängt eine höhere Karte die niedrigste, und die wird dein Anteil, auch bei einem Flop.

    {"**"}Eine Wechselkarte spielen.** Schieb eine Karte in Pfeilrichtung auf die andere Seite des Films und zieh nach. Oder leg sie verdeckt als +3 oder −3 zu einem Anteil, den du schon hast.

    {"**"}Einen Marker setzen**, auf eine Seite ohne Marker, und nachziehen. Mit **Doppelt** zählt die Seite zweifach. Mit **Stopp** kommt dort keine Karte mehr dazu oder weg.
top-oder-flop-rules-3 =
    ## Top oder Flop: das Ende
    Ein Film ist **fertig**, wenn auf jeder Seite drei Karten oder ein Stopp liegen. Dort kommt nichts mehr dazu, sein Wert steht also fest. Anteile daran kannst du weiterhin nehmen.

    {"**"}Das Spiel endet** sofort, wenn alle fünf Filme fertig sind, wenn jemand nach dem eigenen Zug weder Karten noch Marker hat oder wenn niemand mehr ziehen kann.

    {"**"}Jeder Film wird gewertet**, ob fertig oder nicht. Der größte Anteil bringt seinen Wert, der zweitgrößte die Hälfte. Das gilt auch für Verluste! Nur ein Anteil über null zählt. Die meisten Siegpunkte gewinnen.

    {"**"}Beispiel:** { film-1 } hat Top 5+4 und Flop 3, ist also 6 wert. Anteile von 4+3, 4 und 2 bringen 6, 3 und 0 Siegpunkte. Bei Gleichstand wird geteilt: Zwei gleich große Anteile an der Spitze eines Films mit Wert 13 bringen je (13 + 6½) ÷ 2, also 9.

    {"**"}Option für /play:** `unplayed` (`übrig`) gibt am Ende 1 oder 2 Siegpunkte für jede übrige Karte und jeden übrigen Marker.
top-oder-flop-rules-4 =
    ## Top oder Flop: Tischgespräch
    Nach der Eröffnung kannst du jederzeit **Sagen…** drücken, bis zu zweimal zwischen zwei deiner Züge. Alle hören es. Nichts bindet dich oder ändert Punkte, aber alles bekommt einen Stempel.

    {"**"}Behaupte**, dein Anteil an einem Film sei mindestens oder höchstens so groß wie eine Zahl. Am Spielende wird das als *wahr* oder *Bluff* gestempelt.

    {"**"}Versprich**, mit deinem nächsten Zug einen Film zu stützen (heben oder Flop stoppen), zu drücken (senken oder Top stoppen) oder zu schonen (nicht drücken). Dieser Zug stempelt es als *gehalten* oder *gebrochen*.

    {"**"}Biete** jemandem einen Handel an: Tut dein nächster Zug dies, tut meiner das. Angenommen sind das zwei Versprechen, und wird eines gebrochen, verfällt das andere. Ein Angebot verfällt, wenn einer von euch vor der Antwort zieht.

    Auch Computer reden mit, und merken sich, wer sein Wort gebrochen hat. `gespräch:False` bei /play schaltet das Tischgespräch ab.
top-oder-flop-house-rules =
    ## Top oder Flop: Hausregeln
    Top oder Flop ist von Martin Schlegel (2006), für 2 bis 5 Personen.† Dies ist eine inoffizielle Umsetzung nach Zusammenfassungen der Regeln. So füllen wir deren Lücken:
    - Es gibt 70 Karten:† 40 Einflusskarten mit zwei Filmen und einem Wert von 1 bis 4, zehn 5er mit einem Film und 20 Wechselkarten (7 zu Top, 7 zu Flop, 6 beliebig).‡
    - Die Eröffnung geht zweimal reihum.† Dabei zieht niemand nach.‡
    - Du hast 1 oder 2 Marker und wählst, was jeder tut.‡ Keine Karte verlässt eine gestoppte Seite.‡
    - Eine verdrängte Karte kommt zu deinen Anteilen,† und zwar offen.‡
    - Für einen Wechsel muss auf der neuen Seite Platz sein, und keine der beiden darf gestoppt sein. Danach ziehst du nach.‡ Als Anteil zählt die Karte 3,† das Vorzeichen stammt von uns.‡
    - Auch an einem fertigen Film kannst du noch Anteile nehmen.†
    - Ist der Nachziehstapel leer, geht es trotzdem weiter. Wer keinen Zug hat, setzt aus.‡
    - Das Spiel beendet nur, wer weder Karten noch Marker hat.‡
    - Nur ein Anteil über null zählt. Bei Gleichstand werden die Punkte der Plätze zusammengelegt, geteilt und zur Null hin gerundet:‡ Bei einem Film mit Wert −7 bringen Anteile von 6, 6 und 2 also −5, −5 und 0.
    - Übrige Karten bringen im veröffentlichten Spiel Punkte,† hier nur mit `unplayed`.
