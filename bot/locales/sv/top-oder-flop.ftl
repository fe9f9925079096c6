top-oder-flop-how-to-play =
    🎬 I varje drag tar du en andel i en film, eller knuffar en film mot Topp eller Flopp.
    🤫 Din första andel i en film ligger öppet, resten dolt.
    💰 På slutet får den största andelen filmens värde, även om det är en förlust.
top-oder-flop-result = Det stora avslöjandet
top-oder-flop-winner =
    { $count ->
        [one] 👑 { $names } vinner Top oder Flop!
       *[other] 👑 { $names } vinner Top oder Flop tillsammans!
    }
top-oder-flop-history-rounds = Poäng: { $rounds }
top-oder-flop-coach = { $played } kostade ca { $cost } p; bättre: { $better }.

## The board. $side is one of the next two.

flop-top-of = Topp för { $film }
flop-flop-of = Flopp för { $film }
flop-banner-alt = Fem filmaffischer.
flop-alt = Fem filmaffischer och varje spelares andelar. { $films }
flop-reveal-alt = Fem filmaffischer, med alla andelar uppvända och poängen. { $films }
flop-top-cards = Topp { $cards }
flop-flop-cards = Flopp { $cards }
flop-marked-double = ×2
flop-marked-stop = (stopp)
flop-finished = klar
flop-pile = Draghög: { $cards }
flop-face-down-key = varje ? är ett dolt kort
flop-holds =
    { $cards } kort, { $markers ->
        [one] 1 markör
       *[other] { $markers } markörer
    }

## The log. $change reads like "6 → 2".

flop-log-invest = { $name } tar en andel på { $value } i { $film }.
flop-log-face-down = { $name } lägger en dold andel i { $film }.
flop-log-influence = { $name } lägger en { $value }:a på { $side }: { $change }.
flop-log-change = { $name } flyttar en { $value }:a till { $side }: { $change }.
flop-log-double = { $name } dubblar { $side }: { $change }.
flop-log-stop = { $name } stoppar { $side }.
flop-log-replaced = Den utbytta { $value }:an blir en egen andel.
flop-log-finished = { $film } är klar.
flop-log-passed = Inget drag för { $names }.

## The reveal

flop-worth = { $film } är värd { $value }
flop-share-largest = störst
flop-share-largest-tied = delad etta
flop-share-second = tvåa, hälften
flop-share-second-tied = delar hälften
flop-share-behind = för liten
flop-share-nothing = inte över 0
flop-no-shares = Ingen har någon andel.
flop-unplayed = För kort och markörer som är kvar: { $points }
flop-totals = 💰 Totalt: { $totals }

## The hand

flop-card-up = Byte till Topp (+3)
flop-card-down = Byte till Flopp (−3)
flop-card-any = Valfritt byte (±3)
flop-marker-double = Markör: dubbla
flop-marker-stop = Markör: stopp
flop-my-cards = **Dina kort:** { $cards } · markörer: { $markers }
flop-my-shares = **Dina verkliga andelar:** { $shares }
flop-drew = Du drog **{ $card }**.
flop-prompt-opening = Öppningen: välj ett kort att lägga öppet som andel.
flop-prompt-card = Välj ett kort eller en markör.
flop-prompt-film = **{ $piece }**. För vilken film?
flop-prompt-move = **{ $piece }**. Vart?

## A move, for hints and the coach

flop-move-invest = ”{ $card }” som { $value } i { $film }
flop-move-influence = ”{ $card }” på { $side }
flop-move-change = ”{ $card }”: { $value }:a till { $side }
flop-move-double = att dubbla { $side }
flop-move-stop = att stoppa { $side }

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
