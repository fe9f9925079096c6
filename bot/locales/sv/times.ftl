### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Är det ett datum? Lägg då till klockslaget. Ett klockslag skriver du så här: ”15:01”.
bad-time-contradictory = Det går inte ihop. Ange en dag och ett klockslag.
bad-time-impossible = Det datumet eller klockslaget finns inte.
bad-time-unreadable = Den tiden förstår jag inte. Prova ”fredag 20:00” eller ”om 30 minuter”.
bad-time-ambiguous = Det kan betyda två olika tider. Välj en bland förslagen som visas när du skriver:
bad-time-no-time = Klockslaget saknas. Lägg till det, till exempel ”20:00”.
bad-time-skipped-hour = Det klockslaget hoppas över när klockan ställs fram. Välj ett annat.
bad-time-past = Den tiden har redan passerat.
bad-time-too-far = Det är mer än ett år dit.
bad-word-unreadable = Jag förstår inte ”{ $word }” där. Prova ”fredag 20:00” eller ”om 30 minuter”.
bad-word-contradictory = ”{ $word }” går inte ihop med resten. Ange en dag och ett klockslag.
event-start-example = om 30 minuter
event-time-zone = Tiderna gäller { $zone }. Serverns tidszon ändras med /admin season.
time-in-the-morning = { $time } på morgonen
