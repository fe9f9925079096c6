command-practice = üben
command-practice-about = Üb gegen den Computer: ohne Uhr, mit Tipps, und du darfst Züge zurücknehmen
command-practice-game = Welches Spiel. Ohne Angabe siehst du deine angefangenen Spiele
command-practice-opponents = Gegen wie viele Computer du spielst. Normalerweise 1
command-practice-level = Wie stark sie spielen. Normalerweise leicht
option-opponents = gegner
option-level = stufe

practice = Übung
pace-untimed = Übung: ohne Uhr
practice-which = Ein neues Spiel beginnen:
practice-opponents =
    { $count ->
        [one] 1 Computer, { $level }
       *[other] { $count } Computer, { $level }
    }
practice-last-played = zuletzt gespielt { $when }
practice-over = beendet { $when }
practice-ended = Du hast dieses Übungsspiel beendet.
practice-lapsed = Dieses Übungsspiel wurde nach { $days } Tagen ohne Zug geschlossen.
refused-moved-on = Dieser Knopf gilt nicht mehr und hat nichts bewirkt. So steht das Spiel jetzt.

button-undo = Zug zurück
button-play-again = Noch mal
button-end-practice = Spiel beenden

refused-opponents = Dieses Spiel spielst du gegen { $least } bis { $most } Gegner.
refused-too-much-practice = Du hast schon { $limit } offene Übungsspiele, mehr geht nicht. Spiel eines weiter oder beende eines, um Platz zu schaffen.
refused-nothing-to-undo = Hier gibt es keinen Zug zurückzunehmen. Das geht nur mit deinen eigenen Zügen in /practice.
refused-no-clock = Ein Übungsspiel hat keine Uhr und braucht keine Pause. Komm wieder, wann du magst: Mit /practice findest du es wieder.
