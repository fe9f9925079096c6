button-change-event = Change…
button-change-date = Change this date…
button-change-all = Change all dates…
button-change-name = Name…
button-change-time = Time…
button-other-time = Another time…
event-change-one = Changes are for this date only. Sign-ups stay.
event-change-all = Changes are for this date and all later ones. Sign-ups stay.
event-value-none = As usual
event-value-true = Yes
event-value-false = No
form-eventname = Rename the event
form-eventname-label = Name
form-eventname-hint = If it is empty, the event is named after its game.
form-eventwhen = Move the event
form-eventwhen-label = New start
form-eventwhen-hint = { command-event-top-banana-start }
event-ask-move =
    Move it from { $date } to this time? { $count ->
        [0] Nobody has signed up yet.
       *[other] I tell those who have signed up.
    }
event-ask-keep-hours =
    { $count ->
        [one] An event was planned in another time zone. Keep it at its local hour in { $zone }?
       *[other] { $count } events were planned in another time zone. Keep them at their local hour in { $zone }?
    }
event-hour-off = { $name }: planned for { $planned }, and now at { $now }
button-keep-hours = Keep the local hour
button-leave-hours = Don't move anything
event-hours-kept = The events keep their local hour, and I tell those who have signed up. A date that is about to start stays as it is.
event-hours-left = No event was moved.
