preferences = Dina inställningar
preferences-dms-on = 📬 Du får din hand som DM. Om dina DM är stängda nämns du i kanalen i stället.
preferences-dms-off = 🔕 Du får inga DM. När det är din tur nämns du i kanalen.
preferences-language = 🌍 Språk: { $language }
button-dms-on = Slå på DM
button-dms-off = Stäng av DM
menu-language = Välj ditt språk

privacy =
    ### Det här sparar jag om dig
    - Ditt Discord-id, och ditt namn på varje server där du spelar.
    - Dina övningsspel, med ditt namn på Discord. De raderas tillsammans med dina data.
    - Dina försök på dagens kluring, tidszonen som den följer, var du har delat den och på vilka servrar du står med bland dem som löst den.
    - Dina platser, drag, tips, resultat, bananer och din rating, och om en moderator har tagit bort dig ur topplistorna.
    - Inbjudningar från eller till dig, i 30 dagar efter att de avböjts, dragits tillbaka eller gått ut.
    - De spelkvällar och turneringar som du har anmält dig till, spelat i eller vunnit.
    - Ditt språk, dina inställningar, din semester, när du senast var vid ett bord eller fick en påminnelse och id för vår DM-kanal och för meddelandena som jag har skickat dit.

    Jag kan inte läsa vad du skriver, och jag lämnar inte ut något. En servers data raderas 30 dagar efter att jag har tagits bort från den.
button-download = Ladda ner mina data
button-erase = Radera mina data
button-erase-confirm = Ja, radera allt
privacy-download = Här är allt som jag sparar om dig.
privacy-confirm = Radera dina data på **alla** servrar? Du ger upp dina öppna spel och förlorar bananer, rating och titlar. De andra behåller sina spel, med ”{ erased-player }” på din plats. DM med dina kort raderas, utom de från övningsspel; andra meddelanden ändras inte.
privacy-erased = Dina data är raderade. Om du spelar igen börjar du om från början.
privacy-what-stays = Efter en radering sparar jag en kod som räknats fram ur ditt id, och tidpunkten, så att ingen säkerhetskopia tar tillbaka dina data. Genom koden gäller en uteslutning eller ett borttagande fortfarande, och även dagens gränser.
privacy-held-up = Jag når inte min databas just nu. Om jag redan har noterat det här raderar jag klart dina data så fort jag kan. Det gör inget om du ber om det igen.

## `topbanana replay`

told-player = Spelare { $number }
told-heading = { $game }, { $players } spelare
told-turn = På tur är { $name }: { $moves }
told-place = Plats { $place }: { $name }, { $standing }
told-suggestion = Förslag: { $move }

## `topbanana demo`

demo-greeting =
    Hej Ann! Tryck på **Starta** och spela i [dina DM]({ $yours }), eller med **Min hand**.
    -# Eller skriv /learn, /practice, /puzzle, /events, /challenge eller /tables. Med ”Viewing as” byter du person. Våra DM: { $others }
