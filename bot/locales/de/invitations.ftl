### Challenges, invitations, rematches and the ping role.
### $user and $role are Discord's ids. Inside <t:…>, $until is a timestamp.

command-challenge = herausfordern
command-challenge-about = Fordere jemanden heraus. Das Spiel beginnt mit der Zusage
command-challenge-member = Gegen wen du spielen willst
command-challenge-game = Welches Spiel
command-challenge-pace = Wie lange ein Zug dauern darf. Normalerweise 3 Minuten
user-command-challenge = Herausfordern
command-admin-ping-role = ping-rolle
command-admin-ping-role-about = Wähle oder erstelle eine Rolle, die Gastgeber zum Spielen rufen können
command-admin-ping-role-role = Ohne Angabe siehst du die jetzige und kannst sie entfernen

button-accept = Annehmen
button-turn-down = Ablehnen
button-withdraw = Zurückziehen
button-make-daily = Täglich spielen
button-invite = Einladen
button-close-to-others = Nur mit Einladung
button-open-to-others = Für alle öffnen
button-join-instead = Zu Tisch { $number }
button-call-role = Mitspieler rufen
button-pings-on = Ping mich zum Spielen an
button-pings-off = Ping mich nicht mehr an
button-make-ping-role = Ping-Rolle erstellen
button-challenges-on = Herausforderungen einschalten
button-challenges-off = Herausforderungen ausschalten
menu-invite = Wähle, wen du einlädst
menu-withdraw = Eine Einladung zurückziehen

## In the lobby

lobby-challenge = { $game }: eine Herausforderung
lobby-invited = eingeladen
lobby-closed = 🔒 Mitspielen kann nur, wer eingeladen ist.
lobby-seats-kept = Alle Plätze sind besetzt oder reserviert.
lobby-starts-when-full = Ist der Tisch voll, geht es von selbst los.
others-wait = Andere warten schon auf dieses Spiel. Wenn du dich zu ihnen setzt, wird dein eigener Tisch geschlossen.
joined = Du hast einen Platz: { $table }
joined-closed-own = Der Tisch, an dem du allein gewartet hast, ist geschlossen.

## Asking

challenge-which-game = Zu welchem Spiel forderst du <@{ $user }> heraus?
challenge-sent = Deine Herausforderung ist raus. Sobald sie angenommen wird, geht es los.
invite-whom = Ich erwähne alle, die du auswählst, in diesem Kanal und halte ihnen Plätze frei.
invited = <@{ $user }> ist eingeladen, und ein Platz ist reserviert.
rematch-waits = Die anderen sind eingeladen. Es geht los, sobald alle angenommen haben.
invitation = { $name } lädt dich zu { $game } ein!
invitation-challenge = { $name } fordert dich zu { $game } heraus!
invitation-rematch = { $name } lädt dich zur Revanche in { $game } ein!
invitation-lapses = Ein Platz ist für dich reserviert. Die Einladung verfällt { $until }.

## Answers

you-declined = Du hast abgelehnt. Mit /preferences kannst du Herausforderungen und Einladungen ausschalten.
you-withdrew = Die Einladung ist zurückgezogen.
heading-joined = { $name } sitzt jetzt an deinem Tisch!
heading-not-coming = Es kommen nicht alle.
heading-no-game = Diesmal wird nichts draus.
guest-declined = { $name } hat abgelehnt.
guest-lapsed = { $name } hat nicht rechtzeitig geantwortet.
offer-daily = Eine tägliche Herausforderung wartet einen Tag auf Antwort, und jeder Zug hat 24 Stunden.
ending-declined = Die Herausforderung wurde abgelehnt.
ending-unanswered = Die Herausforderung ist ohne Antwort verfallen.
ending-made-daily = Die Herausforderung ist verfallen und wurde als tägliche neu gestellt.
preferences-challenges-on = ⚔️ Andere können dich herausfordern und einladen.
preferences-challenges-off = 🛡️ Niemand kann dich herausfordern oder einladen, außer zu einer Revanche.

## The ping role

admin-ping-role = Gastgeber können <@&{ $role }> zu einem Spiel rufen, und Mitglieder können sich die Rolle selbst nehmen.
admin-ping-role-chosen = Gastgeber können <@&{ $role }> zu einem Spiel rufen. Ich vergebe die Rolle nie, weil ich sie nicht erstellt habe und nicht alles sehe, was sie freischaltet.
admin-no-ping-role = Ping-Rolle: keine
ping-role-set = Mitglieder können sich <@&{ $role }> jetzt per Knopf an jedem offenen Tisch oder in /preferences nehmen und wieder ablegen. Gastgeber können die Rolle rufen, einmal pro Stunde auf dem ganzen Server.
ping-role-unset = Gastgeber können keine Rolle mehr rufen. Wer sie hat, behält sie.
ping-role-offer = Soll ich eine Rolle erstellen, die nichts freischaltet und die Mitglieder sich per Knopf nehmen oder ablegen?
ping-role-name = Brettspiele
pings-on = 🔔 Du hast <@&{ $role }> und wirst angepingt, wenn jemand Mitspieler ruft.
pings-off = 🔕 Du hast <@&{ $role }> nicht mehr.
role-call = { $name } sucht Mitspieler für { $game }!

## Refusals

refused-invited-a-bot = Bots spielen nicht mit. Für ein Spiel gegen den Computer eröffne mit /play einen Tisch und drück **Computer dazu**.
refused-invited-oneself = Dich selbst kannst du nicht herausfordern oder einladen. Wähle jemand anderen.
refused-guest-cannot-see = <@{ $user }> kann diesen Kanal nicht sehen. Frag in einem, den ihr beide seht.
refused-guest-busy = <@{ $user }> sitzt in dem Kanal schon an einem Tisch, oder an zu vielen. Frag später oder in einem anderen Kanal.
refused-challenges-off = <@{ $user }> hat Herausforderungen und Einladungen ausgeschaltet, kann sich aber dazusetzen, wenn du mit /play einen Tisch eröffnest.
refused-already-invited = <@{ $user }> hat an diesem Tisch schon einen Platz oder eine Einladung.
refused-invited-too-soon = <@{ $user }> hat deine letzte Einladung nicht angenommen. Du kannst <t:{ $until }:R> wieder fragen. Umgekehrt geht es jederzeit.
refused-too-many-invitations = In der letzten Stunde wurden { $limit } deiner Einladungen nicht angenommen, mehr geht nicht. Versuch es später, oder eröffne mit /play einen Tisch für alle.
refused-not-invited = Diese Einladung ist für jemand anderen, oder sie gilt nicht mehr.
refused-not-your-invitation = Zurückziehen kann eine Einladung nur, wer sie geschickt hat, oder der Gastgeber.
refused-invitation-gone = Diese Einladung gilt nicht mehr.
refused-seats-kept = Die übrigen Plätze sind für Eingeladene reserviert. Mit /play eröffnest du einen anderen Tisch.
refused-closed-to-others = Dieser Tisch ist nur für Eingeladene. Mit /play eröffnest du einen anderen.
refused-channel-hidden = Dieser Tisch steht in einem Kanal, den du nicht sehen kannst. Mit /play eröffnest du hier einen.
refused-no-ping-role = Dieser Server hat keine Rolle zum Rufen. Ein Moderator kann mit /admin ping-role eine wählen.
refused-called-too-soon = Auf diesem Server wurden eben erst Mitspieler gerufen. Das geht <t:{ $until }:R> wieder. **Einladen** kannst du weiterhin.
refused-ping-role-grants-rights = Die Ping-Rolle kann sich jeder nehmen, darum darf sie keine zusätzlichen Rechte geben, weder auf dem Server noch in einem Kanal. Ein Moderator muss ihr diese Rechte entziehen.
refused-ping-role-out-of-reach = Diese Rolle kann ich nicht vergeben. Sie muss eine gewöhnliche Rolle unter meiner eigenen sein, und ich brauche die Berechtigung „Rollen verwalten“.
refused-ping-role-silent = Eine Erwähnung dieser Rolle würde niemanden benachrichtigen. Ein Moderator muss in den Einstellungen der Rolle allen erlauben, sie zu erwähnen.
refused-ping-role-not-ours = Diese Rolle vergebe und entferne ich nicht, weil ich sie nicht erstellt habe. Frag einen Moderator.
refused-ping-role-not-made = Discord hat mich keine Rolle erstellen lassen. Ich brauche die Berechtigung „Rollen verwalten“, und auf dem Server muss Platz für eine weitere Rolle sein.
