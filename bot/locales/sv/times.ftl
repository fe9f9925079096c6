### A reason is also a suggestion's label, which has room for 100 characters.

bad-time-maybe-date = Är det ett datum? Lägg då till klockslaget. Ett klockslag skriver du så här: ”15:01”.
bad-time-contradictory = Det går inte ihop. Ange en dag och ett klockslag.
bad-time-impossible = Det datumet eller klockslaget finns inte.
