### Slash commands. A name is lower case with no spaces, and at most 32 characters long.
### A description (`-about`, and one for each option) has at most 100.

command-play = spielen
command-play-about = Eröffne einen Tisch in diesem Kanal
command-play-top-banana = top-banana
command-play-top-banana-about = Klettere auf den Berg und hol dir die Bananen. Für 2 bis 4 Personen
command-play-top-banana-pace = Wie lange ein Zug dauern darf. Normalerweise 3 Minuten
command-play-top-banana-first = Diese Person beginnt, falls sie mitspielt. Am echten Tisch beginnt die jüngste
command-play-top-banana-rounds = Spielt genau so viele Runden, egal wie viele Bananen ihr habt
command-play-top-banana-height = Wie viele Stufen der Berg hat. Normalerweise 13
command-play-top-banana-monkeys = Wo die Affen jede neue Runde beginnen
command-play-top-banana-foot = Was passiert, wenn ein Affe am Fuß des Berges noch Schritte übrig hat
command-play-top-oder-flop = top-oder-flop
command-play-top-oder-flop-about = Investiere in Filme und mach sie zu Hits oder Flops. Für 2 bis 5 Personen
command-play-top-oder-flop-pace = Wie lange ein Zug dauern darf. Normalerweise 3 Minuten
command-play-top-oder-flop-first = Diese Person beginnt, falls sie mitspielt
command-play-top-oder-flop-unplayed = Siegpunkte für jede Karte und jeden Marker, die am Ende übrig sind. Normalerweise 0

command-hand = hand
command-hand-about = Sieh dir deine Karten an und mach deinen Zug
command-board = spielplan
command-board-about = Hol den Spielplan in diesem Kanal wieder nach unten
command-tables = tische
command-tables-about = Deine Spiele, das dringendste zuerst. Auf einem Server auch freie Plätze und Spiele zum Zuschauen
command-leave = verlassen
command-leave-about = Verlass einen Tisch oder gib ein Spiel auf
command-pause = pause
command-pause-about = Bitte um eine Pause von bis zu einer Stunde
command-end = beenden
command-end-about = Schlag vor, das Spiel ohne Ergebnis zu beenden

command-replay = rückblick
command-replay-about = Geh ein beendetes Spiel Zug für Zug durch und frag den Coach
command-replay-table = Welches Spiel. Normalerweise dein letztes

command-leaderboard = rangliste
command-leaderboard-about = Zeig dem Kanal, wer die meisten Bananen hat
command-leaderboard-game = Nur ein Spiel zählen
command-leaderboard-season = Eine frühere Saison oder alle zusammen. Normalerweise die laufende
command-leaderboard-order = Nach Bananen oder nach Wertung
command-profile = profil
command-profile-about = Bananen, Rang, Wertung, Siege und Titel
command-profile-member = Wessen Profil. Normalerweise deins
command-history = verlauf
command-history-about = Frühere Spiele und ihre Runden
command-history-member = Wessen Spiele. Normalerweise deine
command-seasons = saisons
command-seasons-about = Die Ruhmeshalle

command-preferences = einstellungen
command-preferences-about = Deine DMs, deine Sprache, die Hand als Text und Urlaub
command-preferences-dms = Deine Hand kommt per DM. Sonst wirst du im Kanal erwähnt
command-preferences-language = Die Sprache für alles, was nur du siehst
command-privacy = datenschutz
command-privacy-about = Deine gespeicherten Daten ansehen, herunterladen oder löschen
command-rules = regeln
command-rules-about = Lies die Regeln eines Spiels
command-rules-game = Welches Spiel
command-help = hilfe
command-help-about = Was dieser Bot kann und wie du loslegst

command-admin = admin
command-admin-about = Saisons und Tische, für Moderatoren
command-admin-settings = einstellungen
command-admin-settings-about = Zeig die Einstellungen dieses Servers
command-admin-season = saison
command-admin-season-about = Wähle, wann Saisons enden, oder gib der laufenden einen Namen
command-admin-season-length = Wie lange eine Saison dauert
command-admin-season-time-zone = In welcher Zeitzone eine Saison um Mitternacht endet, etwa Europe/Berlin
command-admin-season-name = Ein Name für die laufende Saison
command-admin-channel = kanal
command-admin-channel-about = Wähle, wo die Champions gekrönt werden
command-admin-channel-channel = Ohne Angabe siehst du den jetzigen und kannst ihn entfernen
command-admin-role = rolle
command-admin-role-about = Wähle eine Rolle, die nach jeder Saison an die Champions geht
command-admin-role-role = Ohne Angabe siehst du die jetzige und kannst sie entfernen
command-admin-language = sprache
command-admin-language-about = Wähle die Sprache der Spielpläne und Ranglisten
command-admin-language-language = Die Sprache der Nachrichten im Kanal
command-admin-end-season = saison-beenden
command-admin-end-season-about = Beende die Saison jetzt und kröne ihre Champions
command-admin-end-table = tisch-beenden
command-admin-end-table-about = Beende einen offenen Tisch ohne Ergebnis
command-admin-end-table-table = Die Nummer des Tisches
command-admin-void = annullieren
command-admin-void-about = Nimm ein beendetes Spiel aus Ranglisten und Wertungen heraus
command-admin-void-table = Die Nummer des Tisches
command-admin-export = exportieren
command-admin-export-about = Lade Rangliste und Ergebnisse einer Saison als Tabelle herunter
command-admin-export-season = Welche Saison. Normalerweise die neueste mit Ergebnissen
command-admin-rebuild = neu-berechnen
command-admin-rebuild-about = Berechne Ranglisten und Wertungen neu aus den gespeicherten Ergebnissen

## The names of options

option-pace = tempo
option-first = beginnt
option-rounds = runden
option-height = höhe
option-monkeys = affen
option-foot = fuß
option-unplayed = übrig
option-table = tisch
option-game = spiel
option-season = saison
option-order = reihenfolge
option-member = mitglied
option-dms = dms
option-language = sprache
option-length = dauer
option-time-zone = zeitzone
option-name = name
option-channel = kanal
option-role = rolle

## Their choices

pace-fast = Schnell: 45 Sekunden pro Zug
pace-normal = Normal: 3 Minuten pro Zug
pace-relaxed = Gemütlich: 15 Minuten pro Zug
pace-daily = Täglich: 24 Stunden pro Zug
monkeys-reset = Wieder am Fuß des Berges
monkeys-stay = Wo sie zuletzt standen
foot-stop = Nicht erlaubt: Der Zug muss passen
foot-bounce = Er kehrt um und klettert wieder hoch
order-bananas = Nach Bananen
order-rating = Nach Wertung
cadence-monthly = Ein Monat
cadence-quarterly = Ein Quartal
cadence-manual = Bis ein Moderator sie beendet
