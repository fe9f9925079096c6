### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Ist das ein Datum? Dann ergänze die Uhrzeit. Eine Uhrzeit schreibst du so: „15:01“.
bad-time-contradictory = Das passt nicht zusammen. Nenn einen Tag und eine Uhrzeit.
bad-time-impossible = Dieses Datum oder diese Uhrzeit gibt es nicht.
bad-time-unreadable = Diese Zeit verstehe ich nicht. Versuch „Freitag 20 Uhr“ oder „in 30 Minuten“.
bad-time-ambiguous = Damit können zwei verschiedene Zeiten gemeint sein. Wähl eine aus den Vorschlägen beim Tippen:
bad-time-no-time = Da fehlt die Uhrzeit. Ergänze sie, etwa „20 Uhr“.
bad-time-skipped-hour = Diese Uhrzeit fällt wegen der Zeitumstellung aus. Wähl eine andere.
bad-time-past = Diese Zeit ist schon vorbei.
bad-time-too-far = Bis dahin ist es noch über ein Jahr.
bad-word-unreadable = „{ $word }“ verstehe ich da nicht. Versuch „Freitag 20 Uhr“ oder „in 30 Minuten“.
bad-word-contradictory = „{ $word }“ passt nicht zum Rest. Nenn einen Tag und eine Uhrzeit.
event-start-example = in 30 Minuten
event-time-zone = Zeitangaben gelten für { $zone }. Mit /admin season änderst du die Zeitzone des Servers.
time-in-the-morning = { $time } morgens
