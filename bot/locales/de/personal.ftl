preferences = Deine Einstellungen
preferences-dms-on = 📬 Du bekommst deine Hand per DM. Sind deine DMs gesperrt, wirst du stattdessen im Kanal erwähnt.
preferences-dms-off = 🔕 Du bekommst keine DMs. Bist du am Zug, wirst du im Kanal erwähnt.
preferences-language = 🌍 Sprache: { $language }
button-dms-on = DMs einschalten
button-dms-off = DMs ausschalten
menu-language = Wähle deine Sprache

privacy =
    ### Was ich über dich speichere
    - Deine Discord-ID und deinen Namen auf jedem Server, auf dem du spielst.
    - Deine Übungsspiele, mit deinem Discord-Namen. Sie werden mit deinen Daten gelöscht.
    - Deine Versuche beim Rätsel des Tages, die Zeitzone dafür, wo du es geteilt und auf welchen Servern du es gelöst hast.
    - Deine Plätze am Tisch, Züge, Tipps, Ergebnisse, Bananen und Wertungen, und ob ein Moderator dich aus den Ranglisten genommen hat.
    - Einladungen von dir oder an dich, noch 30 Tage, nachdem sie abgelehnt oder zurückgezogen wurden oder verfallen sind.
    - Die Spieleabende und Turniere, für die du dich angemeldet, bei denen du mitgespielt oder die du gewonnen hast.
    - Deine Sprache, deine Einstellungen, deinen Urlaub, wann du zuletzt an einem Tisch warst oder erinnert wurdest, und die IDs unseres DM-Kanals und der Nachrichten, die ich dorthin geschickt habe.

    Ich kann nicht lesen, was du schreibst, und gebe nichts weiter. Werde ich von einem Server entfernt, lösche ich seine Daten nach 30 Tagen.
button-download = Meine Daten herunterladen
button-erase = Meine Daten löschen
button-erase-confirm = Ja, alles löschen
privacy-download = Hier ist alles, was ich über dich speichere.
privacy-confirm = Deine Daten auf **allen** Servern löschen? Du gibst deine offenen Spiele auf und verlierst deine Bananen, Wertungen und Titel. Die anderen behalten ihre Spiele, mit „{ erased-player }“ auf deinem Platz. Die DMs mit deinen Karten werden gelöscht, außer denen aus Übungsspielen; andere Nachrichten bleiben, wie sie sind.
privacy-erased = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
privacy-what-stays = Nach dem Löschen behalte ich einen Code, der aus deiner ID errechnet ist, und den Zeitpunkt, damit kein Backup deine Daten zurückbringt. Über diesen Code gelten ein Ausschluss oder ein Rauswurf weiter, und auch die heutigen Limits.
privacy-held-up = Ich erreiche meine Datenbank gerade nicht. Falls ich es schon notiert habe, lösche ich deine Daten fertig, sobald ich kann. Noch einmal zu fragen schadet nicht.

## `topbanana replay`

told-player = Spieler { $number }
told-heading = { $game }, { $players } Spieler
told-turn = { $name } ist am Zug: { $moves }
told-place = Platz { $place }: { $name }, { $standing }
told-suggestion = Vorschlag: { $move }

## `topbanana demo`

demo-greeting =
    Hallo Ann! Drück **Start** und spiel in [deinen DMs]({ $yours }) oder mit **Meine Hand**.
    -# Oder tipp /learn, /practice, /puzzle, /events, /challenge oder /tables. Mit „Viewing as“ wechselst du die Person. Unsere DMs: { $others }
