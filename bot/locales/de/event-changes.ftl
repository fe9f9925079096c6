button-change-event = Ändern …
button-change-date = Diesen Termin ändern …
button-change-all = Alle Termine ändern …
button-change-name = Name …
button-change-time = Zeit …
button-other-time = Andere Zeit …
event-change-one = Änderungen gelten nur für diesen Termin. Anmeldungen bleiben.
event-change-all = Änderungen gelten für diesen und alle späteren Termine. Anmeldungen bleiben.
event-value-none = Wie üblich
event-value-true = Ja
event-value-false = Nein
form-eventname = Event umbenennen
form-eventname-label = Name
form-eventname-hint = Bleibt das Feld leer, heißt das Event nach seinem Spiel.
form-eventwhen = Event verschieben
form-eventwhen-label = Neuer Beginn
form-eventwhen-hint = { command-event-top-banana-start }
event-ask-move =
    Von { $date } auf diese Zeit verschieben? { $count ->
        [0] Noch hat sich niemand angemeldet.
       *[other] Wer angemeldet ist, erfährt es von mir.
    }
event-ask-keep-hours =
    { $count ->
        [one] Ein Event wurde in einer anderen Zeitzone geplant. Soll es in { $zone } seine Uhrzeit behalten?
       *[other] { $count } Events wurden in einer anderen Zeitzone geplant. Sollen sie in { $zone } ihre Uhrzeit behalten?
    }
event-hour-off = { $name }: geplant für { $planned }, jetzt um { $now }
button-keep-hours = Uhrzeit behalten
button-leave-hours = Nichts verschieben
event-hours-kept = Die Events behalten ihre Uhrzeit, und wer angemeldet ist, erfährt es. Ein Termin, der gleich beginnt, bleibt, wie er ist.
event-hours-left = Kein Event wurde verschoben.
