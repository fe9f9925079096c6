## What a suggested move is for. Each line must be true whenever the coach picks it.

hint-reason-sound = Inget annat drag såg mer lovande ut.
hint-reason-only-move = Det är ditt enda drag.

## Top Banana. The move goes from $start to $ledge.

hint-reason-secures-game = Sedan kan ingen ta segern ifrån dig.
hint-reason-secures-bananas =
    { $bananas ->
        [one] Vad de andra än gör får du en banan i den här omgången.
       *[other] Vad de andra än gör får du { $bananas } bananer i den här omgången.
    }
hint-reason-forces-bananas =
    { $bananas ->
        [one] Vad de andra än gör får du en banan i den här omgången, om du fortsätter spela bra.
       *[other] Vad de andra än gör får du { $bananas } bananer i den här omgången, om du fortsätter spela bra.
    }
hint-reason-holds-leader =
    { $bananas ->
        [0] Du kan se till att motståndaren med flest bananer inte får någon i den här omgången.
       *[other] Du kan se till att motståndaren med flest bananer får högst en i den här omgången.
    }
hint-reason-wins-round = Fortsätter du spela bra kan ingen ta omgången ifrån dig.
hint-reason-sets-trap = Den andra apan kan fortfarande vinna, men så här är det lättare att den gör fel.
hint-reason-highest-finish = Högre än till avsats { $ledge } kommer du inte med ditt sista kort.
hint-reason-sets-up-finish =
    { $cards ->
        [one] Som de andra står nu kan ditt sista kort sedan ta dig till avsats { $finish }.
       *[other] Som de andra står nu kan dina { $cards } sista kort sedan ta dig till avsats { $finish }.
    }
hint-reason-bars-card = Du klättrar till avsats { $ledge }, och nästa apa får inte spela sin { $card }:a.
hint-reason-above-all = Då står du högre än alla andra apor, tills vidare.
hint-reason-keeps-card = Du klättrar till avsats { $ledge } och har ändå kvar din { $card }:a.
hint-reason-spends-card = Du blir av med din { $card }:a, som är besvärlig nära toppen, och står på avsats { $ledge }.
hint-reason-makes-room = Som de andra står nu kan din { $card }:a sedan gå uppåt utan att du måste vända.
hint-reason-all-fit = Som de andra står nu kan alla dina andra kort sedan gå uppåt utan att du måste vända.
hint-reason-keeps-ways = Som de andra står nu har du sedan { $ways } sätt att sluta på avsats { $finish } eller högre.
hint-reason-climbs-highest = Inget annat drag tar dig ända till avsats { $ledge }.
hint-drawback-descends = Men du tappar höjd tills vidare ({ $start } → { $ledge }).

## Top oder Flop. The move takes the film's value from $before to $value, and the reader's share
## from $had to $share. $rival is the most that any rival has face up.

hint-reason-ends-ahead = Då tar spelet slut, och du vinner troligen.
hint-reason-ends-behind = Då tar spelet slut, troligen utan seger för dig, men inget annat drag såg bättre ut.
hint-reason-ends-game = Då tar spelet slut, så ingen hinner svara.
hint-reason-ends-scoring = Då tar spelet slut, och efter de andelar du ser ger { $film } dig { $points } poäng.
hint-reason-ends-anyway = Då tar spelet slut, och inget annat drag såg bättre ut.
hint-reason-hurries =
    { $left ->
        [one] Du ser ut att vinna, och sedan är du bara ett kort eller en markör från att avsluta spelet.
       *[other] Du ser ut att vinna, och sedan är du bara { $left } kort eller markörer från att avsluta spelet.
    }

## Shares

hint-reason-takes-lead = { $film } har värdet { $value }, och din andel ({ $had } → { $share }) blir den största du ser.
hint-reason-widens-lead = { $film } har värdet { $value }, och nu blir din andel ({ $had } → { $share }) svårare att gå om.
hint-reason-takes-second = Bara en motståndare visar större andel i { $film } än du ({ $had } → { $share }), och tvåan får hälften av värdet { $value }.
hint-reason-joins-hit = { $film } har värdet { $value }, och med din andel ({ $had } → { $share }) är du med och slåss om den.
hint-reason-joins-likely-hit = { $film } slutar troligen över 0, så den är värd en andel ({ $had } → { $share }).
hint-reason-holds-more =
    { $cards ->
        [one] Din andel i { $film } växer ({ $had } → { $share }), och du har ett kort till för den filmen.
       *[other] Din andel i { $film } växer ({ $had } → { $share }), och du har { $cards } kort till för den filmen.
    }
hint-reason-claims-film = Din andel i { $film } ({ $had } → { $share }) är sedan den största du ser, så du tjänar mest om värdet stiger.
hint-reason-draws-level = Din andel i { $film } ({ $had } → { $share }) blir lika stor som den största en motståndare visar.
hint-reason-fewer-rivals = Motståndarna visar mindre andelar i { $film } än i kortets andra film, så den är lättare att äga.
hint-reason-sheds-card = Din andel i { $film } är redan den största du ser, så du blir av med ett kort utan att mycket ändras.
hint-reason-leaves-flop = { $film } har värdet { $value }, och så här tar du dig ur (andel { $had } → { $share }).
hint-reason-shrinks-flop = { $film } har värdet { $value }, och det här är ett steg på vägen ut (andel { $had } → { $share }).
hint-reason-leaves-likely-flop = { $film } slutar troligen under 0, så du minskar din andel dolt ({ $had } → { $share }).
hint-reason-steps-out = Då kliver du ur { $film } (andel { $had } → { $share }), så en flopp där kostar dig inga poäng.
hint-reason-discards = Du blir av med ett kort utan risk: bara andelar över 0 räknas, och din i { $film } blir { $share }.

## Cards and markers on a film

hint-reason-finishes-hit = Då blir { $film } klar med värdet { $value }, och ingen visar en större andel än din på { $share }.
hint-reason-finishes-flop = Då blir { $film } klar med värdet { $value }, och en motståndare visar en större andel i förlusten än du har.
hint-reason-lifts-own = { $film } stiger (värde { $before } → { $value }), och ingen visar en större andel där än din på { $share }.
hint-reason-sinks-rival = { $film } sjunker (värde { $before } → { $value }), och där visar en motståndare en andel på { $rival }, mer än din.
hint-reason-gains-share = Kortet som knuffas ut ökar din andel i { $film } ({ $had } → { $share }), och du får ändå dra ett nytt.
hint-reason-lifts-likely-own = { $film } stiger (värde { $before } → { $value }), och där har du troligen störst andel till slut.
hint-reason-lifts-to-join = { $film } stiger (värde { $before } → { $value }), och om du tar en andel där blir den troligen störst.
hint-reason-sinks-likely-rival = { $film } sjunker (värde { $before } → { $value }), och där har en motståndare troligen störst andel till slut.
hint-reason-plans-exit = { $film } sjunker (värde { $before } → { $value }), och med −3 från din hand kan du ta dig ur senare.
hint-reason-spoils-film = { $film } sjunker (värde { $before } → { $value }), och där har du inget att förlora.
hint-reason-lifts-share = { $film } stiger (värde { $before } → { $value }), och där är din andel på { $share } en av de två största du ser.
hint-reason-lifts-for-later = { $film } stiger (värde { $before } → { $value }), och du har kvar ett kort att lägga som andel där.
hint-reason-stops-rise = Efter det här stoppet kan värdet på { $film } aldrig stiga över { $value }.
hint-reason-stops-fall = Efter det här stoppet kan värdet på { $film } aldrig sjunka under { $value }.
hint-reason-doubles-own-gain = Ingen visar större andel i { $film } än din på { $share }, så du tjänar mest på att Topp dubblas.
hint-reason-doubles-own-cards = Du har ett kort för { $film }, som sedan ger dubbelt så mycket på Topp.
hint-reason-doubles-rivals-loss = En motståndare visar en andel på { $rival } i { $film }, mer än din, och förlorar mer på att Flopp dubblas.
hint-reason-doubles-others-risk = Du har inget att förlora i { $film }, så en dubblad Flopp är en risk bara för de andra.
hint-reason-takes-place =
    { $side ->
        [top] En liten { $card }:a tar upp en av de tre platserna på Topp för { $film }.
       *[flop] En liten { $card }:a tar upp en av de tre platserna på Flopp för { $film }.
    }

## What it gives up

hint-drawback-lowers-own = Men du sänker en film där du själv har en andel på { $share }.
hint-drawback-lifts-rival = Men du höjer en film där en motståndare visar en större andel ({ $rival }).
hint-drawback-doubles-own-loss = Men det kan skada din egen andel på { $share }.
hint-drawback-doubles-rivals-gain = Men det kan hjälpa en motståndare som visar en större andel ({ $rival }).
hint-drawback-owns-flop = Men med värdet { $value } kan din andel kosta dig poäng.
hint-drawback-owns-likely-flop = Men filmen slutar troligen under 0.
hint-drawback-leaves-hit = Men än så länge har filmen värdet { $value }.

## What a move cost. $best and $left are percentages.

lesson-lost-round = Draget gav bort en omgång som hade varit vunnen med rätt spel.
lesson-lost-chance = Draget minskade vinstchansen från ungefär { $best } % till { $left } %.

## Why the coach's move is better, and what follows a move.

lesson-plays-better = Spelar man vidare slutar det oftare bra.
lesson-avoids-lowers-own = Det sänker inte { $film }, där du annars skulle ha en andel på { $share }.
lesson-avoids-lifts-rival = Det höjer inte { $film }, där en motståndare visar en andel på { $rival }, mer än din.
lesson-avoids-owns-flop = Det ökar inte din andel i { $film }, som annars skulle vara värd { $value }.
lesson-avoids-owns-likely-flop = Det ökar inte din andel i { $film }, som troligen slutar under 0.
lesson-avoids-leaves-hit = Det minskar inte din andel i { $film }, som är värd { $value }.
lesson-advice = Till { $name } skulle tränaren säga: ”{ $reason }”
lesson-line-forced = 🔒 Tvingat: ingen kan få fler bananer genom att spela bättre.
lesson-line-likely = 🔮 Troligt, inte tvingat: så här kan det gå med bra spel.
lesson-in-sight = Största synliga andel: { $names } ({ $share }).
lesson-none-in-sight = Där syns ingen andel över 0.
lesson-film-forced = 🔒 Tvingat: { $film } slutar på { $value }.
lesson-film-likely = 🔮 Troligt, inte tvingat: { $film } slutar nära { $value }.
lesson-owner-likely = Trolig ägare: { $names }.
lesson-owner-nobody = Troligen äger ingen den.
lesson-owner-open = Vem som kommer att äga den är öppet.
