### Why the bot says no, and what to do instead.

apology = Förlåt, något gick fel hos mig. Försök igen. Om det fortsätter, ge den här referensen till den som driver mig: `{ $reference }`
not-stored = Jag nådde inte min databas just nu, så inget ändrades. Försök igen om en stund.
move-not-stored = Jag kunde inte spara ditt drag, så det gick inte igenom. Försök igen om en stund. Det är fortfarande din tur.

refused-server-only = Det fungerar bara i en kanal på en server.
refused-not-a-moderator = Det kräver behörigheten Hantera server.
refused-too-fast = Det där var fler än { $limit } kommandon på en minut. Vänta lite och försök igen; knapparna fungerar ändå.
refused-unknown-control = Den knappen är inaktuell och ändrade ingenting.
unknown-control-no-table = Använd kommandot igen, eller se /help.
refused-missing-permissions = Jag kan inte visa ett bord i den här kanalen. Be en moderator att ge mig följande behörigheter här: { $permissions }.

refused-no-such-table = Det finns inget sådant bord på den här servern.
refused-no-table-here = Det finns inget öppet bord i den här kanalen. Med /play öppnar du ett.
refused-no-table-of-mine = Du har inget öppet bord här. Med /play öppnar du ett i en kanal på en server.
refused-damaged = { ending-damaged }
refused-held = { held-headline } { held-table }

refused-already-seated = Du har redan en plats vid det här bordet.
refused-seated-in-channel = Du sitter redan vid ett bord i den här kanalen. Visa det med /board, lämna det med /leave eller spela i en annan kanal. Bara spel med dagligt tempo kan dela kanal.
refused-too-many-tables = Du sitter redan vid { $limit } bord, vilket är gränsen. Spela klart vid ett, eller lämna det med /leave.
refused-server-full = Servern har { $limit } öppna bord, vilket är gränsen. Gå med vid ett, eller vänta tills något blir klart.
refused-server-gone = Jag är inte kvar på den servern.
refused-left-server = Du är inte längre med på den servern.
refused-table-full = Det här bordet är fullt. Med /play öppnar du ett till.
refused-already-started = Det här spelet har redan börjat. Med /play öppnar du ett till.
refused-join-first = Du har ingen plats vid det här bordet. Tryck på **Gå med** först.
refused-host-only = Det kan bara värden göra.
refused-host-starts = Värden startar spelet. Det kan du också, när bordet är fullt eller inget har hänt på två minuter.
refused-too-few = Det här spelet behöver { $least } spelare. Vänta tills någon går med, eller tryck på **Lägg till dator**.
refused-piece-taken = Någon annan har den apan. Välj en annan.
refused-seat-gone = Den spelaren har redan lämnat bordet.

refused-not-started = Spelet har inte börjat än. Du får din hand när det börjar.
refused-over = Det här bordet är stängt. Med /play öppnar du ett nytt.
refused-not-seated = Du spelar inte vid det här bordet. Öppna ett eget med /play.
refused-forfeited = Du har inte kvar din plats i det här spelet.
refused-not-your-turn = Det är inte din tur än.
refused-old-button = Den knappen hör till en tidigare tur: det draget är redan gjort.
refused-paused = Spelet är pausat. Tryck på **Fortsätt** för att spela vidare.
refused-not-paused = Spelet är inte pausat.
refused-still-playing = Du har kvar din plats. Tryck på **Min hand** för att spela.
refused-no-way-back = Du kan bara komma tillbaka en gång per spel, och inte om du själv har lämnat det.
refused-no-hints = Det här spelet har inga tips. Tryck på **Bara på skoj** före start för att få dem, eller använd /practice.

refused-still-running = Det spelet är inte slut än.
refused-no-games-yet = Du har inte spelat klart något spel på den här servern än. Med /play startar du ett.
refused-no-moves-to-replay = Det spelet tog slut före första draget, så det har ingen repris.
refused-coach-busy = Tränaren är upptagen just nu. Fråga igen om en minut.
refused-no-season-yet = Det finns ingen säsong än. Den första börjar med det första rankade spelet.
refused-no-such-season = Servern har ingen sådan säsong. Välj en i listan.
refused-season-already-ended = Den säsongen är redan slut.
refused-no-such-time-zone = Den tidszonen känner jag inte till, eller så har landet flera. Skriv en huvudstad, ett land eller till exempel UTC+1 och välj i listan.
refused-nothing-to-void = Det spelet räknades aldrig, så det finns inget att stryka.
refused-already-void = Det spelet är redan struket.
refused-role-too-strong = Den rollen har behörigheter som du saknar. Välj en roll med färre behörigheter.
refused-role-powerful = Den rollen har moderatorsbehörigheter, och vem som helst kan vinna en säsong. Välj en roll utan sådana.

## Moves that the rules refuse

illegal-game-over = Spelet är redan slut.
illegal-not-a-move = Det är inget drag i det här spelet.
illegal-card-not-held = Spelaren har inte det kortet på handen.

illegal-same-card = Det kortet har samma värde som kortet som spelades precis före.
illegal-nothing-above = Det finns ingen ledig avsats ovanför den apan.
illegal-at-the-foot = En apa vid bergets fot kan inte gå neråt.
illegal-past-the-foot = Det draget skulle gå förbi bergets fot.

illegal-opening-needs-share = I öppningen måste ett inflytandekort läggas som andel.
illegal-opening-same-film = De två öppningskorten måste gälla olika filmer.
illegal-opening-no-second = Då blir det inget kort kvar att öppna med i en annan film.
illegal-wrong-film = Det kortet visar inte den filmen.
illegal-wrong-way = Det byteskortet fungerar inte åt det hållet.
illegal-no-share-yet = Ett byteskort kan bara läggas till en andel som spelaren redan har.
illegal-no-marker = Spelaren har ingen markör kvar.
illegal-film-finished = Den filmen är klar.
illegal-side-stopped = En stoppmarkör spärrar den sidan.
illegal-too-low = På en full sida måste kortet vara högre än det lägsta där.
illegal-side-full = Den sidan har redan tre kort.
illegal-nothing-to-move = Den andra sidan har inget kort med det värdet.
illegal-side-marked = Den sidan har redan en markör.
