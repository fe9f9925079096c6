### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Is that a date? Then add the time. If it is a time, write it like “15:01”.
bad-time-contradictory = Those parts don't fit together. Give one day and one time.
bad-time-impossible = There is no such date or time.
