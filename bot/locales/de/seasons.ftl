## Leaderboards

season-number = Saison { $number }
all-time = Alle Saisons
season-ends = Endet am { $day } ({ $left })
season-ends-by-hand = Läuft, bis ein Moderator sie beendet
season-ended = Beendet am { $day }
leaderboard-empty = Auf dieser Rangliste steht noch niemand. Starte ein Spiel mit /play und bring jemanden mit: Es zählt ab zwei Menschen.
provisional-key = Eine Wertung mit ? ist vorläufig. Das gilt für die ersten fünf Spiele.
ratings-now = Stand heute
ratings-then = Stand am Saisonende
podium-alt = Ein Siegerpodest: { $places }
games-and-wins =
    { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    } · { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }

## Profiles and history

profile-empty = Noch keine gewerteten Spiele auf diesem Server.
profile-no-games = noch keine Spiele
profile-streak = 🔥 Siege in Folge: { $streak } (Rekord: { $best })
profile-titles =
    { $count ->
        [0] 👑 Noch keine Titel
       *[other] 👑 { $count } Titel: { $titles }
    }
profile-rivalry = ⚔️ Im direkten Vergleich warst du { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten
profile-rating = ⭐ { $game }: **{ $rating }** nach { $games } Spielen
profile-rating-provisional = ⭐ { $game }: **{ $rating }** (vorläufig)
chart-alt = Ein Diagramm der Wertungen, Spiel für Spiel. { $ratings }
history = Frühere Spiele von { $name }
profile-excluded = 🚫 Von einem Moderator aus den Ranglisten dieses Servers ausgeschlossen.
history-bananas = +{ $bananas } 🍌
history-empty = Noch keine Spiele auf diesem Server.
button-replay-table = Rückblick { $number }

## Champions

hall-of-fame = 👑 Ruhmeshalle
hall-of-fame-empty = Noch wurde niemand gekrönt. Wer am Ende einer Saison die meisten Bananen hat, bekommt die erste Krone!
crowning = 👑 { $season } ist vorbei!
crowning-champions =
    { $count ->
        [one] { $names } ist Champion, mit { $bananas }.
       *[other] { $names } sind die Champions, mit je { $bananas }.
    }
crowning-next = Eine neue Saison hat begonnen, und alle fangen bei null an. /play

role-gone = Ich kann die Champion-Rolle nicht vergeben, weil sie gelöscht wurde. Wähle mit /admin role eine andere.
role-managed = Ich kann die Champion-Rolle nicht vergeben, weil Discord das bei dieser Rolle niemandem erlaubt. Wähle mit /admin role eine andere.
role-no-permission = Ohne die Berechtigung „Rollen verwalten“ kann ich die Champion-Rolle nicht vergeben.
role-too-high = Ich kann die Champion-Rolle nicht vergeben, weil sie nicht unter meiner eigenen steht. Schieb meine Rolle in den Servereinstellungen darüber.
role-member-left = Einem Champion, der den Server verlassen hat, konnte ich die Champion-Rolle nicht geben.
role-refused = Discord hat mir nicht erlaubt, die Champion-Rolle zu vergeben. Ich brauche „Rollen verwalten“ und eine Rolle, die darüber steht.
role-powerful = Ich vergebe die Champion-Rolle nicht, weil sie Moderationsrechte hat. Wähle mit /admin role eine ohne solche Rechte.

crowning-channel-gone = Der Kanal für Krönungen wurde gelöscht, also nehme ich einen anderen. Mit /admin channel legst du fest, welchen.
crowning-channel-refused = In { $channel } konnte ich die letzte Krönung nicht posten. In dem Fall suche ich einen anderen Kanal. Prüf dort meine Berechtigungen und AutoMod.
crowning-channel-barred = In { $channel } kann ich ohne diese Berechtigungen niemanden krönen: { $permissions }. Bis ich sie habe, nehme ich einen anderen Kanal.
crowning-nowhere = Ich finde keinen Kanal, in dem ich eine Krönung posten kann, also muss sie warten. Lass mich in einem schreiben und wähle ihn mit /admin channel.

## For moderators

admin-settings = Einstellungen dieses Servers
admin-length = Dauer einer Saison: { $length }
admin-zone = Zeitzone: { $zone }
admin-channel = Kanal für Krönungen: { $channel }
admin-role = Champion-Rolle: { $role }
admin-language = Sprache: { $language }
admin-last-channel = wo zuletzt gespielt wurde
admin-no-role = keine
nobody = niemand
button-last-channel = Zuletzt bespielten Kanal nutzen
button-no-role = Keine Rolle nutzen
admin-end-season-confirm = { $season } jetzt beenden? Die Rangliste steht dann fest, die Champions werden gekrönt, und eine neue Saison beginnt.
admin-zone-ends-season = In { $zone } ist der letzte Tag von { $season } schon vorbei. Zeitzone ändern und die Saison jetzt beenden? Die Champions werden gekrönt, und eine neue Saison beginnt.
button-end-season = Saison beenden
admin-season-ended = { $season } ist zu Ende, und die Champions werden gekrönt.
admin-season-ended-empty = { $season } ist zu Ende. Auf der Rangliste hat niemand eine Banane, also wird niemand gekrönt.
admin-table-ended = Tisch { $number } ist ohne Ergebnis beendet.
admin-void-confirm = { $game } annullieren? Das Spiel wird aus Ranglisten und Wertungen genommen.
button-void = Spiel annullieren
admin-voided = Tisch { $number } ist annulliert und zählt nicht mehr für Ranglisten und Wertungen.
admin-title-moves = 👑 Der Titel von { $title } wechselt: { $before } → { $after }
admin-more-titles = Weitere Titel, die wechseln: { $more }
admin-export = Rangliste und Ergebnisse: { $season }. Alle Zeiten sind in UTC.
admin-export-empty = { $season } hat keine Ergebnisse zum Exportieren.
admin-rebuilt = Ranglisten und Wertungen wurden aus den gespeicherten Ergebnissen neu berechnet.
admin-role-chosen = Die Rolle geht an die Champions, sobald die laufende Saison endet. Bis dahin bleibt alles, wie es ist, außer eine Annullierung oder ein Ausschluss ändert den letzten Titel.
admin-role-dropped = Champions bekommen keine Rolle mehr. Wer sie von mir hat, behält sie bis zum Ende der laufenden Saison.
admin-excluded = { $name } ist von Ranglisten und Krönungen ausgeschlossen, kann aber weiter mitspielen. /admin exclude mit **aufheben** macht das rückgängig.
admin-included = { $name } steht wieder in den Ranglisten, mit allen Ergebnissen.
admin-excluded-list = Von Ranglisten und Krönungen ausgeschlossen: { $names }

command-admin-exclude = ausschließen
command-admin-exclude-about = Schließe ein Mitglied von Ranglisten und Krönungen aus oder nimm es wieder auf
command-admin-exclude-member = Um wen es geht. Hat die Person den Server verlassen, füge ihre Nutzer-ID ein
command-admin-exclude-undo = Nimm das Mitglied wieder auf, mit allen Ergebnissen
option-undo = aufheben

refused-channel-barred = In { $channel } kann ich nichts posten. Wähle einen anderen Kanal oder gib mir dort diese Berechtigungen: { $permissions }.
refused-channel-locked = In { $channel } kann ich nichts posten, weil der Thread gesperrt ist. Entsperre ihn oder wähle einen anderen Kanal.
refused-already-excluded = Dieses Mitglied ist schon ausgeschlossen. Mit **aufheben** nimmst du es wieder auf.
refused-not-excluded = Dieses Mitglied ist nicht ausgeschlossen. /admin settings zeigt, wer es ist.
refused-not-a-person = Das ist ein Bot, und Bots stehen auf keiner Rangliste.

# What spreadsheets in this language expect between cells.
csv-separator = ;
# Column names, each followed by a comma and a space.
csv-standings = Rang, Spieler, Name, Bananen, Spiele, Siege
csv-results = Tisch, Ende, Spiel, Spieler, Name, Platz, Bananen
