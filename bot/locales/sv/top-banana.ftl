top-banana-how-to-play =
    🐒 Spela ett kort och klättra så många avsatser, upp eller ner.
    🚫 Du får inte spela siffran som just spelades.
    🍌 När korten är slut vinner apan som står högst bananer.
top-banana-result = Omgång { $round }: resultatet
top-banana-winner =
    { $count ->
        [one] 👑 { $names } är Top Banana!
       *[other] 👑 { $names } är Top Banana tillsammans!
    }
top-banana-history-rounds = Avsatser per omgång: { $rounds }
top-banana-coach = { $played } kostade ungefär { $cost } 🍌; { $better } ser bättre ut.

banana-banner-alt = Spelarnas apor väntar nedanför apberget.
banana-alt =
    Ett apberg med { $height } avsatser.
    { $monkeys }
banana-up = { $card } upp
banana-down = { $card } ner
banana-ledge = avsats { $ledge }
banana-foot = bergets fot
banana-played = spelat { $cards }
banana-summit = toppen är avsats { $height }
banana-round-of = Omgång { $round } av { $rounds }
banana-round-goal = Omgång { $round } · först till { $goal } bananer
banana-round-won = 🍌 Omgång { $round }: { $prizes }.
banana-round-nobody = Omgång { $round }: alla apor står vid bergets fot, så det blir inga bananer.
banana-prize = { $name } får { bananas }
banana-tie-break = { $bananas }, sista omgången: { $ledge }
banana-my-cards = **Dina kort:** { $cards }
banana-no-cards = Du har spelat alla dina kort den här omgången.
banana-barred = 🚫 Du får inte spela din { $card }:a nu: en { $card }:a spelades just.
banana-prompt = Vart ska din apa?

top-banana-rules-1 =
    ## Så spelar du Top Banana
    För 2 till 4 spelare, från 6 år. Du har en apa och fem kort, 1 till 5.† Apberget har 13 avsatser.†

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
