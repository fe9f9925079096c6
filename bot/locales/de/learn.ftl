command-learn = lernen
command-learn-about = Lern ein Spiel beim Spielen, in etwa drei Minuten
command-learn-game = Welches Spiel

button-learn = Spielend lernen
button-learn-game = { $game } lernen
button-next = Weiter
learn-which =
    ### Spielend lernen
    Eine Übungspartie von etwa drei Minuten. Nur du siehst sie, und nichts wird gewertet.
learn-you = Du
learn-partner = Coco
learn-wrong =
    🙂 Nicht ganz, wir nehmen das zurück. { $effect }
    💡 { $tip }
learn-done = 🎉 Jetzt kann's losgehen!
learn-play = Auf einem Server eröffnet **{ $command }** einen Tisch für Freunde oder den Computer.

## A step has a title, its idea, a task, a tip for a wrong try, and praise for the right one.
## The numbers are those of the fixed games in bot/teaching.

learn-top-banana-climb-title = Karte spielen, klettern
learn-top-banana-climb-idea = Du bist der rote Affe. Eine Karte bringt dich genau so viele Stufen weit, und jede spielst du einmal. Wer am Ende am höchsten steht, gewinnt eine Banane.
learn-top-banana-climb-task = Klettere so hoch du kannst.
learn-top-banana-climb-tip = Die größte Karte bringt dich am weitesten.
learn-top-banana-climb-right = Fünf Schritte, auf Stufe 5. Deine 5 ist für diese Runde verbraucht.

learn-top-banana-barred-title = Nachäffen verboten
learn-top-banana-barred-idea = Coco hat eine 4 gespielt. Die gerade gespielte Zahl ist tabu, außer es ist deine letzte Karte.
learn-top-banana-barred-task = Klettere so hoch du darfst.
learn-top-banana-barred-tip = Nimm die nächstkleinere Karte und geh hoch.
learn-top-banana-barred-right = Stufe 8! Das gilt auch umgekehrt: Jetzt darf Coco keine 3 spielen.

learn-top-banana-jump-title = Über Affen springen
learn-top-banana-jump-idea = Coco ist mit einer 5 an dir vorbei. Eine Stufe, auf der ein Affe sitzt, wird übersprungen und zählt nicht als Schritt.
learn-top-banana-jump-task = Lande auf der Stufe direkt über Coco.
learn-top-banana-jump-tip = Cocos Stufe 10 zählt nicht, also sind es bis 11 nur zwei Schritte.
learn-top-banana-jump-right = Stufe 9, über Coco, Stufe 11: drei Stufen mit einer 2.

learn-top-banana-turn-title = Am Gipfel umkehren
learn-top-banana-turn-idea = Coco ist mit einer 1 abgestiegen, also musst du deine 4 spielen. Hast du am Gipfel noch Schritte übrig, kehrst du um und kletterst wieder runter.
learn-top-banana-turn-task = Spiel deine 4 und bleib so hoch wie möglich.
learn-top-banana-turn-tip = Geh hoch: zwei Schritte zum Gipfel und zwei zurück.
learn-top-banana-turn-right = 12, 13, 12, 11. Den Gipfel zu berühren bringt nichts, darum sind große Karten hier oben lästig.

learn-top-banana-finish-title = Nur das Ende zählt
learn-top-banana-finish-idea = Coco ist wieder über dir, und ihr habt je eine Karte. Sind alle Karten gespielt, gewinnt der höchste Affe die Runde.
learn-top-banana-finish-task = Steh am Ende höher als Coco.
learn-top-banana-finish-tip = Ein Schritt nach oben bringt dich über Coco hinweg.
learn-top-banana-finish-right = Du bist auf den Gipfel gesprungen, und Cocos letzte Karte führte runter auf Stufe 9. Die Banane gehört dir!
learn-top-banana-more = Jede Runde beginnt wieder am Fuß. Wer zuerst **3 Bananen** hat, gewinnt (zu dritt oder viert: 5).

learn-top-oder-flop-share-title = Steig bei einem Film ein
learn-top-oder-flop-share-idea = Am Ende bringt der größte Anteil an einem Film dessen Wert. Die meisten Punkte gewinnen. Alle eröffnen mit zwei Anteilen; einen hast du schon.
learn-top-oder-flop-share-task = Tipp auf deine 5 und leg sie als Anteil an { film-0 } aus.
learn-top-oder-flop-share-tip = Deine 5 zeigt { film-0 } und ergibt den größten Anteil.
learn-top-oder-flop-share-right = Du hast einen Anteil von 5 an { film-0 }. Punkte sind das noch nicht: Der Film ist bisher 0 wert.

learn-top-oder-flop-push-title = Mach ihn zum Hit
learn-top-oder-flop-push-idea = Coco ist mit einer 2 bei deinem Film eingestiegen. Karten können auch auf Top oder Flop eines Films. Sein Wert ist Top minus Flop.
learn-top-oder-flop-push-task = Bring { film-0 } auf +4.
learn-top-oder-flop-push-tip = Leg deine 4 auf Top von { film-0 }.
learn-top-oder-flop-push-right = { film-0 } ist +4 wert. Spielst du auf einen Film, ziehst du nach; nimmst du einen Anteil, nicht.

learn-top-oder-flop-change-title = Lass andere floppen
learn-top-oder-flop-change-idea = { film-1 } gehört Coco und ist jetzt +5 wert. Aber du hast eine Wechselkarte gezogen: Sie schiebt eine Karte auf die andere Seite des Films.
learn-top-oder-flop-change-task = Mach { film-1 } zum Flop.
learn-top-oder-flop-change-tip = Nimm die Wechselkarte und schieb die 5 auf Flop von { film-1 }.
learn-top-oder-flop-change-right = Von +5 auf −5! Der größte Anteil trägt auch den Verlust, und den hat Coco.

learn-top-oder-flop-sum-title = Anteile wachsen heimlich
learn-top-oder-flop-sum-idea = Ein Anteil ist die Summe seiner Karten, und nur die erste legst du offen. Coco hat bei { film-0 } verdeckt nachgelegt und hat nun bis zu 7.
learn-top-oder-flop-sum-task = Erhöhe deinen Anteil an { film-0 } auf 8.
learn-top-oder-flop-sum-tip = Leg deine 3 als Anteil an { film-0 } aus, nicht auf den Film.
learn-top-oder-flop-sum-right = 5 + 3 = 8, und Coco sieht nur die 5. Der zweitgrößte Anteil bringt nur die Hälfte.

learn-top-oder-flop-talk-title = Reden und bluffen
learn-top-oder-flop-talk-idea = Am Tisch kannst du mit **Sagen…** jederzeit einen Anteil behaupten, einen Zug versprechen oder einen Handel anbieten. Nichts bindet dich.
learn-top-oder-flop-talk-task = Lass Coco auf { film-0 } hoffen.
learn-top-oder-flop-talk-effect = Das würde Coco verraten, dass der Film dir gehört.
learn-top-oder-flop-talk-tip = Mach deinen Anteil klein: Behaupte höchstens 5.
learn-top-oder-flop-talk-right = Ein Bluff, denn du hast 8! Behauptungen werden erst am Ende als *wahr* oder *Bluff* gestempelt, Versprechen beim nächsten Zug als *gehalten* oder *gebrochen*.

learn-top-oder-flop-double-title = Verdoppeln
learn-top-oder-flop-double-idea = Coco hofft auf { film-0 } und hat ihn auf +6 gebracht. Du hast zwei Marker. Ein Marker kann eine Seite doppelt zählen lassen.
learn-top-oder-flop-double-task = Bring { film-0 } auf +12.
learn-top-oder-flop-double-tip = Wähle den Marker zum Verdoppeln, dann { film-0 }, dann Top.
learn-top-oder-flop-double-right = (4 + 2) × 2 = 12. Auch Karten, die später auf diese Seite kommen, zählen doppelt.

learn-top-oder-flop-replace-title = Verdräng eine Karte
learn-top-oder-flop-replace-idea = Coco hat Top von { film-0 } gefüllt: Mehr als drei Karten passen nicht. Eine höhere verdrängt die niedrigste, und die musst du als Anteil nehmen.
learn-top-oder-flop-replace-task = Verdräng die 1 bei { film-0 }.
learn-top-oder-flop-replace-tip = Leg deine 2 auf Top von { film-0 }.
learn-top-oder-flop-replace-right = Der Film ist +16 wert, und mit der 1 ist dein Anteil 9. Vorsicht bei einem Flop: Dort kann dir eine verdrängte Karte den ganzen Verlust einbringen.

learn-top-oder-flop-stop-title = Mach den Sack zu
learn-top-oder-flop-stop-idea = Coco könnte { film-0 } noch mit Karten auf Flop verderben. Ein Marker kann eine Seite auch stoppen. Dann kommt keine Karte dazu oder weg.
learn-top-oder-flop-stop-task = Sperr die Flop-Seite von { film-0 }.
learn-top-oder-flop-stop-tip = Wähle den Marker zum Stoppen, dann { film-0 }, dann Flop.
learn-top-oder-flop-stop-right = Ist jede Seite voll oder gestoppt, ist ein Film **fertig**. Sein Wert bleibt für immer +16.

learn-top-oder-flop-tie-title = Gleichstand wird geteilt
learn-top-oder-flop-tie-idea = Coco hat einen Anteil von 1 an { film-4 } und den Film auf +5 gebracht. Bei Gleichstand an der Spitze werden die Punkte für Platz eins und zwei geteilt.
learn-top-oder-flop-tie-task = Zieh bei { film-4 } mit Coco gleich.
learn-top-oder-flop-tie-tip = Leg deine 1 als Anteil an { film-4 } aus.
learn-top-oder-flop-tie-right = Platz eins bringt 5, Platz zwei 2½. Ihr bekommt beide (5 + 2½) ÷ 2. Brüche fallen weg, das macht also je 3 Punkte.

learn-top-oder-flop-end-title = Beende das Spiel
learn-top-oder-flop-end-idea = Schluss ist, wenn alle fünf Filme fertig sind oder jemand weder Karten noch Marker hat. Coco hat { film-2 } versenkt, und dein Anteil dort ist 2.
learn-top-oder-flop-end-task = Steig aus: Leg deine letzte Karte als Anteil von −3 an { film-2 } aus.
learn-top-oder-flop-end-tip = Auch eine Wechselkarte kann ein Anteil sein, und nur ein Anteil über 0 zählt. Wähle { film-2 }.
learn-top-oder-flop-end-right = Du gewinnst **19 zu 6**. { film-0 } bringt dir 16 und Coco die Hälfte. { film-4 } bringt je 3, und { film-1 } kostet Coco 5. Bei { film-2 } bist du gerade noch ausgestiegen.
learn-top-oder-flop-more = Im echten Spiel bekommen alle acht Karten, und der Stapel ist viel größer.

## What a move does, after a wrong try and in the coach's lessons. It may be anyone's move.

banana-effect = Der Affe klettert { $way }.
banana-effect-foot = Fuß
banana-effect-jumps =
    { $monkeys ->
        [one] Er überspringt einen Affen.
       *[other] Er überspringt { $monkeys } Affen.
    }
banana-effect-turns = Er muss umkehren.
banana-effect-keeps = Übrige Karten: { $cards }.

flop-effect = Das bringt { $film } von { $before } auf { $after }.
flop-effect-stays = Damit bleibt { $film } bei { $value }.
flop-effect-face-up = Das ergibt einen offenen Anteil von { $after } an { $film } (Wert { $value }).
flop-effect-face-down = Das bringt den Anteil an { $film } heimlich von { $before } auf { $after }. Der Film ist { $value } wert.
flop-effect-replaces = Die verdrängte { $value } wird zum Anteil.
flop-effect-finishes = Der Film ist fertig.
flop-effect-stops = Auf dieser Seite kommt keine Karte mehr dazu oder weg.
flop-effect-doubles = Diese Seite zählt doppelt.
