## Choosing a table

which-table-hand = Vilken hand vill du se?
which-table-board = Vilken spelplan vill du se?
which-table-leave = Vilket bord vill du lämna?
which-table-pause = Vilket spel vill du pausa?
which-table-end = Vilket spel vill du avsluta?
table-is-over = Det här bordet är avslutat: { $table }
table-with = { $game } med { $rivals }
turn-come-back = Du har förlorat platsen, men kan ta tillbaka den med knappen nedan.

## Questions before what can't be undone

question-for-good = Det går inte att ångra.
refused-changed = Något har ändrats sedan jag frågade, så jag frågar igen.
button-never-mind = Nej, låt bli
nothing-changed = Inget har ändrats.
how-to-choose = Det ändrar du med { $command } och **{ $option }**.
cancel-confirm = Ställa in spelet för alla vid bordet?
button-cancel-now = Ja, ställ in spelet
end-confirm-alone = Avsluta det här spelet nu, utan resultat?
end-confirm-together = Avsluta det här spelet utan resultat? Det avslutas så fort alla som fortfarande spelar har sagt ja.
end-confirm-shared = Avsluta spelet här? Det räknas ändå: den som har förlorat sin plats kommer sist, och ni andra delar förstaplatsen. Det ger inga bananer. Det avslutas så fort alla som fortfarande spelar har sagt ja.
button-end-now = Ja, avsluta spelet
admin-end-table-confirm = Avsluta det här bordet för alla, utan resultat?
game-under-way = Spelet pågår.
button-end-table = Avsluta bordet

## Leaving

leave-lobby-confirm = Lämna det här bordet?
leave-confirm = **Lämna det här spelet?** Du kan inte komma tillbaka.
leave-loss = Det tar slut nu och räknas som en förlust för dig: du kommer sist, utan bananer.
leave-last-place = De andra spelar vidare och spelet räknas: du hamnar efter dem, utan bananer.
leave-last-place-if-it-counts = De andra spelar vidare. När de har gjort tre drag var räknas spelet, och du hamnar efter dem, utan bananer.
leave-unranked = Du kommer sist. Spelet räknas inte, så det kostar dig varken bananer eller rating.
leave-event-only = Du kommer sist. Det räknas för evenemangets poäng, men inte för säsongen.
leave-too-short = Det tar slut nu. Någon har inte hunnit göra tre drag, så det räknas inte för någon.
leave-no-result = Det tar slut nu, utan resultat, eftersom ingen annan vill spela vidare.
leave-rating = Din rating ändras som vid en förlust.
place-forfeit-no-member = inte längre aktiv medlem
ending-lost-seat-first = Datorn kom först åt { $names }, men en förlorad plats hamnar sist.
counts-met-too-often = Bara på skoj: två av er har förbrukat sina tio rankade spel i dag (UTC).
refused-timed-out = Du har timeout på den servern, så jag kan inte lägga upp något åt dig där just nu.
refused-removed = Värden tog bort dig från det här bordet. Öppna ett eget med /play.

## Pausing and ending

votes-pause = ⏸️ Vill ta paus: { $names } ({ $agreed } av { $needed }).
votes-end = 🏳️ Vill avsluta utan resultat: { $names } ({ $agreed } av { $needed }).
votes-end-shared = 🏳️ Vill avsluta med delad förstaplats, utan bananer: { $names } ({ $agreed } av { $needed }).
voted-pause = Du har bett om en paus. Den börjar när alla som fortfarande spelar har sagt ja.
voted-pause-friends = Du har bett om en paus. Den börjar när alla utom den som står på tur har sagt ja.
voted-end = Du har föreslagit att avsluta spelet utan resultat. Det avslutas när alla som fortfarande spelar har sagt ja.
voted-end-shared = Du har föreslagit att avsluta spelet med delad förstaplats. Det avslutas när alla som fortfarande spelar har sagt ja.
vote-declined = Du har sagt nej, och spelet går vidare.
vote-withdrawn = Du har tagit tillbaka ditt förslag.
button-decline-pause = Nej till paus
button-decline-end = Nej till att avsluta
button-withdraw-pause = Ta tillbaka: ingen paus
button-withdraw-end = Ta tillbaka: spela vidare
refused-no-request = Ingen föreslår det längre.
refused-not-your-request = Bara den som kom med förslaget kan ta tillbaka det. Du kan säga ja eller nej.
paused-idle = Du missade två drag, så spelet väntar på dig till den { $until }.
turn-idle = ⏸️ Pausat efter två missade drag. Om ingen fortsätter stängs spelet { $until }.
