### Why the bot says no, and what to do instead.

apology = Entschuldige, bei mir ist etwas schiefgegangen. Bitte versuch es noch einmal. Passiert das öfter, gib der Person, die mich betreibt, diese Kennung: `{ $reference }`
not-stored = Ich konnte meine Datenbank gerade nicht erreichen und habe nichts geändert. Bitte versuch es gleich noch einmal.
move-not-stored = Dein Zug wurde nicht ausgeführt, weil ich ihn nicht speichern konnte. Bitte versuch es gleich noch einmal. Du bleibst am Zug.

refused-server-only = Das geht nur im Kanal eines Servers.
refused-not-a-moderator = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-too-fast = Das sind mehr als { $limit } Befehle in einer Minute. Warte kurz und versuch es noch einmal; die Knöpfe gehen weiterhin.
refused-unknown-control = Dieser Knopf ist veraltet und hat nichts geändert.
unknown-control-no-table = Nutze den Befehl noch einmal, oder sieh unter /help nach.
refused-missing-permissions = In diesem Kanal kann ich keinen Tisch zeigen. Bitte einen Moderator, mir hier diese Berechtigungen zu geben: { $permissions }.

refused-no-such-table = Diesen Tisch gibt es auf diesem Server nicht.
refused-no-table-here = In diesem Kanal ist kein Tisch offen. Mit /play eröffnest du einen.
refused-no-table-of-mine = Du hast hier keinen offenen Tisch. Mit /play eröffnest du einen im Kanal eines Servers.
refused-damaged = { ending-damaged }
refused-held = { held-headline } { held-table }

refused-already-seated = Du sitzt schon an diesem Tisch.
refused-seated-in-channel = Du sitzt in diesem Kanal schon an einem Tisch. /board zeigt ihn, mit /leave verlässt du ihn. Oder spiel in einem anderen Kanal. Nur Spiele mit Tempo „Täglich“ können sich einen Kanal teilen.
refused-too-many-tables = Du sitzt schon an { $limit } Tischen, mehr geht nicht. Spiel an einem zu Ende oder verlass ihn mit /leave.
refused-server-full = Auf diesem Server sind { $limit } Tische offen, mehr geht nicht. Spiel an einem mit oder warte, bis einer endet.
refused-server-gone = Auf diesem Server bin ich nicht mehr.
refused-left-server = Du bist nicht mehr auf diesem Server.
refused-table-full = Dieser Tisch ist voll. Mit /play eröffnest du einen neuen.
refused-already-started = Dieses Spiel hat schon begonnen. Mit /play eröffnest du ein neues.
refused-join-first = Du sitzt nicht an diesem Tisch. Drück zuerst **Mitspielen**.
refused-host-only = Das kann nur der Gastgeber.
refused-host-starts = Der Gastgeber startet das Spiel. Du kannst es auch, sobald der Tisch voll ist oder zwei Minuten lang nichts passiert ist.
refused-too-few = Dieses Spiel braucht { $least } Spieler. Warte, bis jemand mitspielt, oder drück **Computer dazu**.
refused-piece-taken = Diesen Affen hat schon jemand. Wähle einen anderen.
refused-seat-gone = Diese Person hat den Tisch schon verlassen.

refused-not-started = Dieses Spiel hat noch nicht begonnen. Deine Hand bekommst du beim Start.
refused-over = Dieser Tisch ist geschlossen. Mit /play eröffnest du einen neuen.
refused-not-seated = Du spielst an diesem Tisch nicht mit. Mit /play eröffnest du deinen eigenen.
refused-forfeited = Du hast deinen Platz in diesem Spiel nicht mehr.
refused-not-your-turn = Du bist noch nicht dran.
refused-old-button = Dieser Knopf gehört zu einem Zug, der schon vorbei ist.
refused-paused = Das Spiel ist pausiert. Drück **Fortsetzen**, dann geht es weiter.
refused-not-paused = Das Spiel ist nicht pausiert.
refused-still-playing = Du hast deinen Platz noch. Drück **Meine Hand**, um zu spielen.
refused-no-way-back = Zurückkommen kannst du nur einmal pro Spiel, und nicht, wenn du selbst gegangen bist.
refused-no-hints = In diesem Spiel gibt es keine Tipps. Drück dafür vor dem Start **Nur zum Spaß**, oder nimm /practice.

refused-still-running = Dieses Spiel ist noch nicht vorbei.
refused-no-games-yet = Du hast auf diesem Server noch kein Spiel beendet. Mit /play startest du eins.
refused-no-moves-to-replay = Dieses Spiel endete vor dem ersten Zug, darum gibt es keinen Rückblick.
refused-coach-busy = Der Coach ist gerade beschäftigt. Bitte frag in einer Minute noch einmal.
refused-no-season-yet = Es gibt noch keine Saison. Die erste beginnt mit dem ersten gewerteten Spiel.
refused-no-such-season = Diese Saison gibt es auf diesem Server nicht. Wähle eine aus der Liste.
refused-season-already-ended = Diese Saison ist schon zu Ende.
refused-no-such-time-zone = Diese Zeitzone kenne ich nicht, oder das Land hat mehrere. Tipp eine Hauptstadt, ein Land oder etwa UTC+1 und wähle aus der Liste.
refused-nothing-to-void = Dieses Spiel hat nie gezählt, also gibt es nichts zu annullieren.
refused-already-void = Dieses Spiel ist schon annulliert.
refused-role-too-strong = Diese Rolle hat Berechtigungen, die dir fehlen. Wähle eine Rolle mit weniger Rechten.
refused-role-powerful = Diese Rolle hat Moderationsrechte, und eine Saison kann jeder gewinnen. Wähle eine Rolle ohne solche Rechte.

## Moves that the rules refuse

illegal-game-over = Das Spiel ist schon vorbei.
illegal-not-a-move = Das ist kein Zug dieses Spiels.
illegal-card-not-held = Diese Karte ist nicht auf der Hand.

illegal-same-card = Diese Karte hat denselben Wert wie die, die direkt davor gespielt wurde.
illegal-nothing-above = Über diesem Affen ist keine Stufe frei.
illegal-at-the-foot = Am Fuß des Berges kann ein Affe nicht abwärts gehen.
illegal-past-the-foot = Dieser Zug würde über den Fuß des Berges hinausgehen.

illegal-opening-needs-share = In der Eröffnung muss eine Einflusskarte als Anteil ausgelegt werden.
illegal-opening-same-film = Die beiden Eröffnungskarten müssen zu verschiedenen Filmen gehören.
illegal-opening-no-second = Dann bliebe keine zweite Eröffnungskarte für einen anderen Film.
illegal-wrong-film = Diese Karte zeigt diesen Film nicht.
illegal-wrong-way = Diese Wechselkarte wirkt nicht in diese Richtung.
illegal-no-share-yet = Eine Wechselkarte kann nur zu einem Anteil kommen, der schon ausliegt.
illegal-no-marker = Es ist kein Marker mehr übrig.
illegal-film-finished = Dieser Film ist fertig.
illegal-side-stopped = Ein Stopp-Marker sperrt diese Seite.
illegal-too-low = Auf einer vollen Seite muss eine Karte höher sein als die niedrigste dort.
illegal-side-full = Auf dieser Seite liegen schon drei Karten.
illegal-nothing-to-move = Auf der anderen Seite liegt keine Karte mit diesem Wert.
illegal-side-marked = Auf dieser Seite liegt schon ein Marker.
