help =
    ## 🍌 Brädspel, här och nu
    {"**"}/play** (/spela) öppnar ett bord i den här kanalen. Dina vänner trycker på **Gå med**, eller så trycker du på **Lägg till dator**. Tryck sedan på **Starta**.
    Spelplanen ligger kvar i kanalen, och din hand kommer som DM. **Min hand** på spelplanen fungerar också.

    {"**"}Vid bordet**
    /hand: dina kort och drag
    /board (/spelplan): flytta ner spelplanen igen
    /tables (/bord): var det är din tur
    /pause (/paus) och /end (/avsluta): om alla vill
    /leave (/lämna): lämna din plats

    {"**"}Mellan spelen**
    /leaderboard (/topplista), /profile (/profil), /history (/historik) och /seasons (/säsonger)
    /replay (/repris): gå igenom ett spel med tränaren
    /rules (/regler), /preferences (/inställningar), /privacy (/integritet) och /help (/hjälp)
    /admin: för moderatorer

    Om tiden tar slut gör datorn just det draget åt dig. Missar du två drag i rad förlorar du din plats.
button-rules-of = Regler för { $game }
rules-key = † enligt recensioner av det utgivna spelet · ‡ vår husregel

top-banana-rules-1 =
    ## Så spelar du Top Banana
    För 2 till 4 spelare. Du har en apa och fem kort, 1 till 5.† Apberget har 13 avsatser.†

    {"**"}När det är din tur** spelar du ett kort och går exakt så många steg, upp eller ner.
    - Du får inte spela siffran som spelades precis före, om det inte är ditt sista kort.
    - Hoppa över andra apor. Deras avsatser räknas inte som steg.
    - Steg kvar på toppen? Vänd och klättra ner.
    - På väg ner måste hela draget få plats. Du får stanna vid bergets fot.‡

    {"**"}Exempel:** från avsats 10 går en 5:a 11, 12, 13, 12, **11**. Med en apa på 12 går den 11, 13, 11, 10, **9**.

    {"**"}När alla kort är spelade** får apan som står högst ett bananmärke, 1 🍌. Med tre eller fyra spelare får den 2 🍌, och nästa får 1 🍌. Sedan börjar alla om från bergets fot.

    Den som först har **3 bananer** (med tre eller fyra spelare **5**) är Top Banana!
top-banana-rules-2 =
    ## Top Banana: det finstilta
    - Du vinner inget på att nå toppen. Det enda som räknas är var du står när omgången är slut.
    - Avsatsen som du lämnar blir ledig igen. Bergets fot rymmer hur många apor som helst och räknas alltid som ett steg.‡
    - Om toppen är upptagen vänder du på den högsta lediga avsatsen. Utan ledig avsats ovanför dig kan du inte gå uppåt.‡
    - En apa vid bergets fot får inga bananer.‡
    - Den som vinner en omgång börjar nästa. Om ingen vann börjar samma spelare igen.‡
    - Vid lika många bananer kommer den före vars apa stod högst i sista omgången.‡
    - Värden får välja vem som börjar spelet. Annars avgör lotten.‡

    {"**"}Alternativ för /play**
    - `rounds` (`omgångar`): spela exakt 1 till 10 omgångar.‡
    - `height` (`höjd`): 8 till 15 avsatser.‡
    - `monkeys` (`apor`): de står kvar på sina avsatser mellan omgångarna.†
    - `foot` (`fot`): de vänder vid bergets fot, precis som på toppen.†

    Top Banana är gjort av Jim Winslow (1999).† Det här är en inofficiell version.

top-oder-flop-rules-1 =
    ## Så spelar du Top oder Flop
    För 2 till 5 spelare.† Fem filmer har var sin **Topp**-sida och **Flopp**-sida. En films värde är Topp minus Flopp. Äg succéerna, och lämna flopparna åt de andra!

    Du börjar med 8 hemliga kort och 2 markörer (1 med fyra eller fem spelare).‡ Först lägger alla två kort öppet som andelar i två olika filmer.†

    {"**"}När det är din tur** gör du en sak:
    - **Ta en andel.** Lägg ett kort framför dig, för en film som det visar. Ditt första för en film ligger öppet, resten dolt. Du drar inget kort.
    - **Påverka en film.** Lägg ett kort på dess Topp eller Flopp, och dra ett nytt. En sida rymmer tre; ett högre kort ersätter det lägsta, som hamnar bland dina andelar.†
    - **Spela ett byteskort.** Flytta ett kort till filmens andra sida, och dra ett nytt.‡ Eller lägg det dolt som +3 eller −3 på en andel som du har.†
    - **Lägg en markör**, och dra ett kort. Den dubblar en sida eller stoppar den.

    {"**"}På slutet** får den största andelen i en film dess värde i poäng, och den näst största hälften. Det gäller förluster också!

    {"**"}Exempel:** Big Wave har Topp 5+4 och Flopp 3, så den är värd 6. Andelar på 7, 4 och 2 ger 6, 3 och 0 poäng.
top-oder-flop-rules-2 =
    ## Top oder Flop: det finstilta
    - En film är **klar** när varje sida har tre kort eller ett stopp. Du kan fortfarande ta andelar i den.†
    - Spelet är slut när alla fem är klara, eller när någon efter sitt drag varken har kort eller markörer kvar.‡ Alla filmer räknas.
    - Bara en andel över noll räknas. Spelare som ligger lika slår ihop sina platsers poäng och delar på dem, avrundat mot noll.‡ I en film värd −7 ger andelar på 6, 6 och 2 poängen −5, −5 och 0.
    - Ett utbytt kort läggs öppet bland dina andelar.‡
    - Ett byte kräver plats på den nya sidan, och att ingen av sidorna är stoppad.‡
    - En sida kan ha en markör. Inget kort läggs på eller tas från en stoppad sida.‡
    - När draghögen är tom fortsätter spelet. Den som inte har något drag står över.‡
    - De 70 korten:† 40 med två filmer och ett värde från 1 till 4, tio 5:or med en film och 20 byteskort (7 till Topp, 7 till Flopp, 6 valfria).‡
    - Bluffa och förhandla som ni vill. Ingen måste hålla vad den lovar.

    {"**"}Alternativ för /play:** `unplayed` (`ospelat`) ger 1 eller 2 poäng för varje kort och markör som är kvar på slutet.†

    Top oder Flop är gjort av Martin Schlegel (2006).† Det här är en inofficiell version.
