## /admin check

command-admin-check = prüfen
command-admin-check-about = Teste meine Nachrichten in diesem Kanal und per DM an dich, und sieh, wo es hakt
refused-check-running = Auf diesem Server läuft schon ein Test, und es geht nur einer auf einmal. Versuch es gleich noch einmal.
refused-checked-too-often = Auf diesem Server liefen schon { $limit } Tests in einer Minute, mehr geht nicht. Versuch es in { $seconds } s noch einmal.
check-running = Ich teste … Hier und in deinen DMs tauchen kurz ein paar Beispiele auf.
check-passed = In { $channel } kann es losgehen
check-failed = In { $channel } hakt noch etwas
check-again = Starte /admin check danach noch einmal.
check-next = Eröffne als Nächstes mit { $play } den ersten Tisch. Alles Weitere ist freiwillig und steht in { $settings }.
check-next-zone = Spieleabende, Rätsel und Saisons richten sich nach UTC, bis du mit { $season } eine Zeitzone wählst.

## The samples

check-sample = Ein Beispiel von /admin check. Es verschwindet gleich wieder.
check-sample-headline = Nur ein Test: { $headline }
check-sample-thread = Test von /admin check
check-sample-clicked = Das ist nur ein Beispiel von /admin check, es ist also nichts passiert. Einen echten Tisch eröffnest du mit /play.

## The steps

check-permissions = Meine Berechtigungen hier
check-call = Ein Aufruf mit Erwähnung
check-board = { $game }: Lobby und Spielplan
check-replay = { $game }: Animation und Rückblick
check-thread = Ein Thread für ein Spiel
check-private-hand = Eine Hand, die nur du siehst
check-dm = Eine Hand per DM
check-champion-role = Die Champion-Rolle
check-ping-role = Die Ping-Rolle
check-events = Spieleabende in den Events des Servers
check-clearing-up = Aufräumen

## What was found

check-barred = Das teste ich erst, wenn meine Berechtigungen hier stimmen.
check-no-role = Es ist keine festgelegt. Wenn du eine möchtest, nimm { $command }.
check-ping-role-gone = Sie wurde gelöscht. Wähle mit /admin ping-role eine andere.
check-no-events = Dort stehen sie nur, wenn ich die Berechtigung „Events erstellen“ habe. Sie laufen aber auch ohne.
check-thread-stays = Der leere Thread { $thread } ist geschlossen. Du kannst ihn löschen; ich bräuchte dafür „Threads verwalten“.
check-left = Ein Beispiel in { $place } konnte ich nicht entfernen. Es schadet nicht, und du kannst es löschen.
check-cure-permissions = Gib mir unter „Kanal bearbeiten“ diese Berechtigungen: { $permissions }.
check-cure-forbidden = Discord lässt mich nicht. Sieh unter „Kanal bearbeiten“ nach, ob mir oder meinen Rollen eine Berechtigung verweigert wird, und ob ich im Timeout bin.
check-cure-picture = Discord hat das Bild oder die Datei abgelehnt. Spiele laufen dann als Text weiter. Zeig diesen Bericht der Person, die mich betreibt.
check-cure-edit = Discord hat die Nachricht angenommen, aber nicht ihre Änderung. Im Spiel poste ich dann eine neue. Zeig diesen Bericht der Person, die mich betreibt.
check-cure-host = An den Einstellungen des Servers liegt es nicht. Zeig diesen Bericht der Person, die mich betreibt.
check-cure-later = Discord war überlastet oder hat nicht geantwortet. Das gibt sich meist von selbst. Taucht ein Beispiel verspätet auf, kannst du es löschen.
check-cure-deleted = Das Beispiel wurde gelöscht, bevor ich fertig war. Falls ein anderer Bot hier aufräumt, sollte er meine Nachrichten stehen lassen.
check-cure-automod = AutoMod hat es blockiert. Nimm in den Servereinstellungen unter „AutoMod“ meine Rolle oder diesen Kanal von der Regel aus.
check-cure-locked = Dieser Thread ist gesperrt. Entsperr ihn, oder spielt woanders.
check-cure-dms-closed = Du nimmst keine DMs von mir an. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, und sieh nach, ob du mich blockiert hast. Das betrifft nur dich: Wer keine DMs bekommt, wird im Kanal aufgerufen und drückt „{ button-my-hand }“.
check-cure-quarantined = Discord hat mich als Spam eingestuft, deshalb bekommt niemand meine DMs. Wer mich betreibt, muss beim Discord-Support Einspruch einlegen. Bis dahin rufe ich alle im Kanal auf.
check-cure-two-factors = Dieser Server verlangt Zwei-Faktor-Authentifizierung fürs Moderieren. Wer mich betreibt, muss sie im eigenen Discord-Konto einschalten.
