help =
    {"**"}/play** (/spela) öppnar ett bord i den här kanalen. Dina vänner trycker på **Gå med**, eller så trycker du på **Lägg till dator**. Tryck sedan på **Starta**.
    Spelplanen ligger kvar i kanalen, och din hand kommer som DM. **Min hand** på spelplanen hämtar den till kanalen.

    Ny här? Med **/learn** (/lär-dig) lär du dig ett spel på tre minuter, genom att spela.
    Med **/practice** (/öva) övar du mot datorn i lugn och ro, med tips och möjlighet att ångra.

    {"**"}Vid bordet**
    /hand: dina kort och drag
    Säg…, på din hand i Top oder Flop: bluffa, lova, ge ett bud
    /board (/spelplan): flytta ner spelplanen igen
    /tables (/bord): dina drag och inbjudningar, lediga platser, spel att titta på
    /pause (/paus) och /end (/avsluta): om de andra vill
    /leave (/lämna): lämna din plats

    {"**"}Mellan spelen**
    /challenge (/utmana): utmana någon på ett parti
    /events (/kalender): spelkvällar och turneringar; /event (/evenemang) ordnar en
    /leaderboard (/topplista), /profile (/profil), /history (/historik) och /seasons (/säsonger)
    /replay (/repris): gå igenom ett spel med tränaren
    /puzzle (/kluring): en ny varje dag
    /preferences (/inställningar): DM, språk, tidszon, handen som text, semester
    /rules (/regler), /privacy (/integritet) och /help (/hjälp)
    /admin: för moderatorer; /admin check (/admin testa) testar en kanal

    Dröjer någon? Tryck på **Mer tid** på din hand. Om tiden tar slut gör datorn just det draget åt dig. Missar du två drag i rad förlorar du din plats.
button-rules-of = Regler för { $game }
rules-key = † enligt recensioner av det utgivna spelet · ‡ vår husregel

top-banana-rules-1 =
    ## Så spelar du Top Banana
    För 2 till 4 spelare. Stå högst när korten tar slut!

    {"**"}När det är din tur** spelar du ett av dina kort, 1 till 5, och går exakt så många steg, upp eller ner.
    - Du får inte spela siffran som just spelades, om det inte är ditt sista kort.
    - Hoppa över andra apor. Deras avsatser räknas inte som steg.
    - Steg kvar på toppen? Vänd och klättra ner.
top-banana-rules-1-caption = Exempel: du står på avsats 8. Din 2:a går till 9, över Coco och vidare till 11.
top-banana-rules-2 =
    ## Top Banana: att vinna
    {"**"}En omgång är slut** när alla kort är spelade. Det enda som räknas är var du står då: du vinner inget på att nudda toppen.
    - Med två spelare får apan som står högst 1 🍌.
    - Med tre eller fyra får den 2 🍌, och nästa får 1 🍌.

    Sedan tar alla tillbaka sina kort och börjar om från bergets fot. Den som vann omgången börjar.

    {"**"}Spelet är slut** efter omgången där någon når **3 bananer** (med tre eller fyra spelare **5**). Den som har flest är Top Banana!

    {"**"}Exempel:** från avsats 10 går en 5:a 11, 12, 13, 12, **11**. Med en apa på 12 går den 11, 13, 11, 10, **9**. På väg ner måste hela draget få plats.

    {"**"}Alternativ för /play**
    - `rounds` (`omgångar`): spela exakt 1 till 10 omgångar.
    - `height` (`höjd`): 8 till 15 avsatser i stället för 13.
    - `monkeys` (`apor`): de står kvar på sina avsatser mellan omgångarna.
    - `foot` (`fot`): de vänder vid bergets fot, precis som på toppen.
top-banana-house-rules =
    ## Top Banana: husregler
    Top Banana är gjort av Jim Winslow (1999).† Det här är en inofficiell version, byggd på sammanfattningar av reglerna. Så här fyller vi luckorna:
    - Korten går från 1 till 5, och berget har 13 avsatser.†
    - Avsatsen som du lämnar blir ledig igen. Bergets fot rymmer hur många apor som helst och räknas alltid som ett steg.‡
    - Om toppen är upptagen vänder du på den högsta lediga avsatsen. Utan ledig avsats ovanför dig kan du inte gå uppåt.‡
    - På väg ner måste hela draget få plats. Du får stanna vid bergets fot, men får inga bananer där.‡
    - Om ingen vann en omgång börjar samma spelare igen.‡
    - Vid lika många bananer vinner den vars apa stod högst i sista omgången.‡
    - Värden får välja vem som börjar spelet. Annars turas ni om från spel till spel, och vid lika avgör lotten.‡
    - Alternativen `monkeys` och `foot` är kända varianter.† `rounds` och `height` är våra egna.‡

top-oder-flop-rules-1 =
    ## Så spelar du Top oder Flop
    För 2 till 5 spelare. Äg succéerna, och lämna flopparna åt de andra. **Flest poäng vinner.**
    - En films **värde** är Topp minus Flopp.
    - Din **andel** i en film är summan av korten som du har lagt framför dig för den.
    - På slutet ger den största andelen filmens värde i poäng, och den näst största hälften.
top-oder-flop-rules-1-caption = { film-0 } är värd +4 och { film-1 } −5. Varje ? är ett dolt kort. Bara du ser din hand.
top-oder-flop-rules-2 =
    ## Top oder Flop: din tur
    Du börjar med 8 hemliga kort och 2 markörer (1 med fyra eller fem spelare). Först lägger alla två kort öppet som andelar i två olika filmer. Sedan gör du en sak i varje drag:

    {"**"}Ta en andel.** Lägg ett kort framför dig, för en film som det visar. Ditt första för en film ligger öppet, resten dolt. Du drar inget kort.

    {"**"}Påverka en film.** Lägg ett kort på dess Topp eller Flopp, och dra ett nytt. En sida rymmer tre. Är den full knuffar ett högre kort ut det lägsta, som blir din andel, även i en flopp.

    {"**"}Spela ett byteskort.** Flytta ett kort till filmens andra sida, åt det håll pilen pekar, och dra ett nytt. Eller lägg det dolt som +3 eller −3 på en andel som du har.

    {"**"}Lägg en markör** på en sida som saknar en, och dra ett kort. Med **dubbla** räknas sidan två gånger. Med **stopp** kan inget kort läggas dit eller tas bort.
top-oder-flop-rules-3 =
    ## Top oder Flop: slutet
    En film är **klar** när varje sida har tre kort eller ett stopp. Inget mer kan läggas där, så värdet ligger fast. Du kan fortfarande ta andelar i den.

    {"**"}Spelet är slut** så fort alla fem filmer är klara, någon efter sitt drag varken har kort eller markörer kvar, eller ingen kan göra något drag.

    {"**"}Alla filmer räknas**, klara eller inte. Den största andelen ger filmens värde, och den näst största hälften. Det gäller förluster också! Bara en andel över noll räknas. Flest poäng vinner.

    {"**"}Exempel:** { film-1 } har Topp 5+4 och Flopp 3, så den är värd 6. Andelar på 4+3, 4 och 2 ger 6, 3 och 0 poäng. Lika andelar delar: två som delar förstaplatsen i en film värd 13 får (13 + 6½) ÷ 2 var, alltså 9.

    {"**"}Alternativ för /play:** `unplayed` (`ospelat`) ger 1 eller 2 poäng för varje kort och markör som är kvar på slutet.
top-oder-flop-rules-4 =
    ## Top oder Flop: bordssnack
    Efter öppningen kan du trycka på **Säg…** när som helst, högst två gånger mellan två av dina drag. Alla hör det. Inget binder dig eller ändrar poäng, men allt får en stämpel.

    {"**"}Påstå** att din andel i en film är minst eller högst ett visst tal. Det stämplas som *sant* eller *bluff* när spelet är slut.

    {"**"}Lova** att ditt nästa drag ska lyfta en film (höja den eller stoppa dess Flopp), sänka den (minska den eller stoppa dess Topp) eller skona den (inte sänka den). Det draget stämplar löftet som *hållet* eller *brutet*.

    {"**"}Ge ett bud** till någon: om ditt nästa drag gör så, gör mitt så här. Ett antaget bud är två löften, och bryts det ena förfaller det andra. Ett bud förfaller om någon av er gör ett drag före svaret.

    Datorerna snackar också, och minns vem som brutit ett löfte. `snack:False` i /play stänger av bordssnacket.
top-oder-flop-house-rules =
    ## Top oder Flop: husregler
    Top oder Flop är gjort av Martin Schlegel (2006), för 2 till 5.† Det här är en inofficiell version, byggd på sammanfattningar av reglerna. Så här fyller vi luckorna:
    - Det finns 70 kort:† 40 med två filmer och ett värde från 1 till 4, tio 5:or med en film och 20 byteskort (7 till Topp, 7 till Flopp, 6 valfria).‡
    - Öppningen går två varv.† Ingen drar kort under den.‡
    - Du har 1 eller 2 markörer och väljer vad var och en gör.‡ Inget kort lämnar en stoppad sida.‡
    - Ett utbytt kort hamnar bland dina andelar,† öppet.‡
    - Ett byte kräver plats på den nya sidan, och att ingen av sidorna är stoppad. Efteråt drar du ett kort.‡ Som andel är kortet värt 3,† med det tecken som vi har valt.‡
    - Det går att ta andelar i en klar film.†
    - När draghögen är tom fortsätter spelet. Den som inte har något drag står över.‡
    - För att avsluta spelet måste du ha slut på både kort och markörer.‡
    - Bara en andel över noll räknas. Spelare som ligger lika slår ihop sina platsers poäng och delar på dem, avrundat mot noll:‡ i en film värd −7 ger andelar på 6, 6 och 2 poängen −5, −5 och 0.
    - Ospelade kort ger poäng i det utgivna spelet,† men här bara med `unplayed`.
