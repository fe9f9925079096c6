### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Is that a date? Then add the time. If it is a time, write it like “15:01”.
bad-time-contradictory = Those parts don't fit together. Give one day and one time.
bad-time-impossible = There is no such date or time.
bad-time-unreadable = I can't read that as a time. Try “fri 20:00” or “in 30 minutes”.
bad-time-ambiguous = That could mean two different times. Choose one from the suggestions, which show as you type it:
bad-time-no-time = That is a day without a time. Add one, such as “20:00”.
bad-time-skipped-hour = The clocks go forward that night, and skip that time. Choose another.
bad-time-past = That time has already passed.
bad-time-too-far = That is more than a year away.
bad-word-unreadable = I don't understand “{ $word }” there. Try “fri 20:00” or “in 30 minutes”.
bad-word-contradictory = “{ $word }” doesn't fit the rest. Give one day and one time.
event-start-example = in 30 minutes
event-time-zone = I read times in { $zone }. /admin season changes the server's time zone.
time-in-the-morning = { $time } in the morning
