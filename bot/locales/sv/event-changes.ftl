button-change-event = Ändra …
button-change-date = Ändra det här tillfället …
button-change-all = Ändra alla tillfällen …
button-change-name = Namn …
button-change-time = Tid …
button-other-time = En annan tid …
event-change-one = Ändringar gäller bara det här tillfället. Anmälningar ligger kvar.
event-change-all = Ändringar gäller det här och alla senare tillfällen. Anmälningar ligger kvar.
event-value-none = Som vanligt
event-value-true = Ja
event-value-false = Nej
form-eventname = Byt namn på evenemanget
form-eventname-label = Namn
form-eventname-hint = Lämnas fältet tomt får evenemanget namn efter spelet.
form-eventwhen = Flytta evenemanget
form-eventwhen-label = Ny starttid
form-eventwhen-hint = { command-event-top-banana-start }
event-ask-move =
    Flytta från { $date } till den här tiden? { $count ->
        [0] Ingen har anmält sig än.
       *[other] Jag meddelar de anmälda.
    }
event-ask-keep-hours =
    { $count ->
        [one] Ett evenemang planerades i en annan tidszon. Ska det behålla sitt klockslag i { $zone }?
       *[other] { $count } evenemang planerades i en annan tidszon. Ska de behålla sina klockslag i { $zone }?
    }
event-hour-off = { $name }: planerat till { $planned }, nu { $now }
button-keep-hours = Behåll klockslaget
button-leave-hours = Flytta inget
event-hours-kept = Evenemangen behåller sina klockslag, och jag meddelar de anmälda. Ett tillfälle som strax börjar ligger kvar.
event-hours-left = Inget evenemang flyttades.
