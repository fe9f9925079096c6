### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Ist das ein Datum? Dann ergänze die Uhrzeit. Eine Uhrzeit schreibst du so: „15:01“.
bad-time-contradictory = Das passt nicht zusammen. Nenn einen Tag und eine Uhrzeit.
bad-time-impossible = Dieses Datum oder diese Uhrzeit gibt es nicht.
