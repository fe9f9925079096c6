top-oder-flop-how-to-play =
    🎬 I varje drag tar du en andel i en film, eller knuffar en film mot Topp eller Flopp.
    🤫 Din första andel i en film ligger öppen, resten ligger dolda.
    💰 På slutet ger den största andelen filmens värde, även om det är en förlust.
top-oder-flop-result = Det stora avslöjandet
top-oder-flop-winner =
    { $count ->
        [one] 👑 { $names } vinner Top oder Flop!
       *[other] 👑 { $names } vinner Top oder Flop tillsammans!
    }
top-oder-flop-history-rounds = Poäng: { $rounds }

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
flop-log-replaced = Den utbytta { $value }:an blir spelarens andel.
flop-log-finished = { $film } är klar.
flop-log-passed = Inget drag för { $names }.

## The reveal

flop-worth = { $film } är värd { $value }
flop-share-sum = andel { $share }
flop-share-largest = störst
flop-share-largest-tied = delad etta
flop-share-second = tvåa, hälften
flop-share-second-tied = delad tvåa
flop-share-behind = trea eller sämre
flop-share-nothing = bara en andel över 0 räknas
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
flop-their-cards = { $name } har: { $cards } · markörer: { $markers }
flop-their-shares = Verkliga andelar: { $shares }
flop-drew = Du drog **{ $card }**.
flop-prompt-opening = Öppningen: välj ett kort att lägga öppet som andel.
flop-prompt-card = Välj ett kort.
flop-prompt-marker = Välj vad din markör ska göra.
flop-prompt-card-or-marker = Välj ett kort eller en markör.
flop-prompt-film = **{ $piece }**. För vilken film?
flop-prompt-move = **{ $piece }**. Vart?

## A move, for hints and the coach

flop-move-invest = ”{ $card }” som andel på { $value } i { $film }
flop-move-influence = ”{ $card }” på { $side }
flop-move-change = ”{ $card }”: flytta en { $value }:a till { $side }
flop-move-double = att dubbla { $side }
flop-move-stop = att stoppa { $side }
flop-brief-invest = { $value } som andel i { $film }
flop-brief-influence = en { $value }:a på { $side }
flop-brief-change = att flytta en { $value }:a till { $side }
