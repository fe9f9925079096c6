top-banana-how-to-play =
    🐒 Spela ett kort och klättra så många avsatser, upp eller ner.
    🚫 Du får inte spela siffran som just spelades.
    🍌 När korten är slut går bananerna till apan som står högst.
top-banana-result = Omgång { $round }: resultatet
top-banana-winner =
    { $count ->
        [one] 👑 { $names } är Top Banana!
       *[other] 👑 { $names } är Top Banana tillsammans!
    }
top-banana-history-rounds = Avsatser per omgång: { $rounds }

banana-banner-alt = Spelarnas apor väntar nedanför berget.
banana-alt =
    Ett berg med { $height } avsatser.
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
banana-my-barred = 🚫 Du får inte spela din { $card }:a nu: en { $card }:a spelades just.
banana-their-cards = { $name } har: { $cards }
banana-their-barred = 🚫 Ingen { $card }:a nu: en spelades just.
banana-prompt = Vart ska din apa?
