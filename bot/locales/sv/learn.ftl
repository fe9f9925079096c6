command-learn = lär-dig
command-learn-about = Lär dig ett spel genom att spela det, på ungefär tre minuter
command-learn-game = Vilket spel

button-learn = Lär dig genom att spela
button-learn-game = Lär dig { $game }
button-next = Nästa
learn-which =
    ### Lär dig genom att spela
    Ett övningsparti på ungefär tre minuter. Bara du ser det, och inget räknas.
learn-you = Du
learn-partner = Coco
learn-wrong =
    🙂 Inte riktigt, vi tar tillbaka det. { $effect }
    💡 { $tip }
learn-done = 🎉 Nu kan du spela!
learn-play = På en server öppnar **{ $command }** ett bord för vänner eller datorn.

## A step has a title, its idea, a task, a tip for a wrong try, and praise for the right one.
## The numbers are those of the fixed games in bot/teaching.

learn-top-banana-climb-title = Spela ett kort och klättra
learn-top-banana-climb-idea = Du är den röda apan. Ett kort flyttar dig exakt så många avsatser, och varje kort spelas en gång. Den som står högst till sist vinner en banan.
learn-top-banana-climb-task = Klättra så högt du kan.
learn-top-banana-climb-tip = Det högsta kortet tar dig längst.
learn-top-banana-climb-right = Fem steg, till avsats 5. Din 5:a är nu förbrukad den här omgången.

learn-top-banana-barred-title = Apa inte efter
learn-top-banana-barred-idea = Coco spelade en 4:a. Du får inte spela siffran som just spelades, om det inte är ditt sista kort.
learn-top-banana-barred-task = Klättra så högt du får.
learn-top-banana-barred-tip = Ta ditt näst högsta kort och gå uppåt.
learn-top-banana-barred-right = Avsats 8! Det gäller åt båda håll: nu får Coco inte spela en 3:a.

learn-top-banana-jump-title = Hoppa över apor
learn-top-banana-jump-idea = Coco for förbi dig med en 5:a. En avsats där det sitter en apa hoppar man över, och den räknas inte som ett steg.
learn-top-banana-jump-task = Landa på avsatsen precis ovanför Coco.
learn-top-banana-jump-tip = Cocos avsats 10 räknas inte, så det är bara två steg till 11.
learn-top-banana-jump-right = Avsats 9, över Coco, avsats 11: tre avsatser med en 2:a.

learn-top-banana-turn-title = Vänd på toppen
learn-top-banana-turn-idea = Coco gick ner med en 1:a, så du måste spela din 4:a. Har du steg kvar på toppen vänder du och klättrar ner igen.
learn-top-banana-turn-task = Spela din 4:a och håll dig så högt du kan.
learn-top-banana-turn-tip = Gå uppåt: två steg till toppen och två tillbaka.
learn-top-banana-turn-right = 12, 13, 12, 11. Du vinner inget på att nudda toppen, så höga kort är besvärliga här uppe.

learn-top-banana-finish-title = Bara slutet räknas
learn-top-banana-finish-idea = Coco är ovanför dig igen, och ni har ett kort var. När alla kort är spelade går omgången till apan som står högst.
learn-top-banana-finish-task = Sluta ovanför Coco.
learn-top-banana-finish-tip = Ett steg uppåt tar dig över Coco.
learn-top-banana-finish-right = Du hoppade till toppen, och Cocos sista kort ledde ner till avsats 9. Bananen är din!
learn-top-banana-more = Varje omgång börjar om från bergets fot. Först till **3 bananer** vinner (5 med tre eller fyra spelare).

learn-top-oder-flop-share-title = Äg en film
learn-top-oder-flop-share-idea = På slutet ger den största andelen i en film filmens värde i poäng. Flest poäng vinner. Alla öppnar med två andelar, och du har redan en.
learn-top-oder-flop-share-task = Tryck på din 5:a och lägg den som andel i { film-0 }.
learn-top-oder-flop-share-tip = Din 5:a visar { film-0 } och ger den största andelen.
learn-top-oder-flop-share-right = Du har en andel på 5 i { film-0 }. Det är inga poäng än: filmen är fortfarande värd 0.

learn-top-oder-flop-push-title = Gör den till en succé
learn-top-oder-flop-push-idea = Coco tog en andel på 2 i din film. Ett kort kan också läggas på en films Topp eller Flopp. Filmen är värd Topp minus Flopp.
learn-top-oder-flop-push-task = Höj { film-0 } till +4.
learn-top-oder-flop-push-tip = Lägg din 4:a på Topp för { film-0 }.
learn-top-oder-flop-push-right = { film-0 } är värd +4. Spelar du på en film drar du ett nytt kort, men inte när du tar en andel.

learn-top-oder-flop-change-title = Låt andras filmer floppa
learn-top-oder-flop-change-idea = Coco äger { film-1 } och höjde den till +5. Men du drog ett byteskort, som flyttar ett kort till filmens andra sida.
learn-top-oder-flop-change-task = Gör { film-1 } till en flopp.
learn-top-oder-flop-change-tip = Ta byteskortet och flytta 5:an till Flopp för { film-1 }.
learn-top-oder-flop-change-right = Från +5 till −5! Den största andelen får ta förlusten också, och den är Cocos.

learn-top-oder-flop-sum-title = Andelar växer i smyg
learn-top-oder-flop-sum-idea = En andel är summan av sina kort, och bara det första läggs öppet. Coco lade ett dolt kort i { film-0 } och kan ha upp till 7 nu.
learn-top-oder-flop-sum-task = Öka din andel i { film-0 } till 8.
learn-top-oder-flop-sum-tip = Lägg din 3:a som andel i { film-0 }, inte på filmen.
learn-top-oder-flop-sum-right = 5 + 3 = 8, och Coco ser bara 5:an. Den näst största andelen ger bara hälften.

learn-top-oder-flop-talk-title = Snacka och bluffa
learn-top-oder-flop-talk-idea = Vid ett bord kan du när som helst påstå en andel, lova ett drag eller ge ett bud med **Säg…** Inget binder dig.
learn-top-oder-flop-talk-task = Få Coco att hoppas på { film-0 }.
learn-top-oder-flop-talk-effect = Det skulle visa Coco att filmen är din.
learn-top-oder-flop-talk-tip = Tona ner din andel: påstå högst 5.
learn-top-oder-flop-talk-right = En bluff, för du har 8! Påståenden stämplas som *sant* eller *bluff* först på slutet. Ett löfte stämplas som *hållet* eller *brutet* av ditt nästa drag.

learn-top-oder-flop-double-title = Dubbla
learn-top-oder-flop-double-idea = Coco hoppas på { film-0 } och höjde den till +6. Du har två markörer. En markör kan få en sida att räknas dubbelt.
learn-top-oder-flop-double-task = Höj { film-0 } till +12.
learn-top-oder-flop-double-tip = Välj markören som dubblar, sedan { film-0 } och sedan Topp.
learn-top-oder-flop-double-right = (4 + 2) × 2 = 12. Kort som hamnar på den sidan senare räknas också dubbelt.

learn-top-oder-flop-replace-title = Knuffa ut ett kort
learn-top-oder-flop-replace-idea = Coco fyllde Topp för { film-0 }: en sida rymmer tre kort. Ett högre kort knuffar ut det lägsta, och det måste du ta som andel.
learn-top-oder-flop-replace-task = Knuffa ut 1:an ur { film-0 }.
learn-top-oder-flop-replace-tip = Lägg din 2:a på Topp för { film-0 }.
learn-top-oder-flop-replace-right = Filmen är värd +16, och med 1:an är din andel 9. Se upp med floppar: där kan ett kort som du knuffar ut ge dig hela förlusten.

learn-top-oder-flop-stop-title = Säkra vinsten
learn-top-oder-flop-stop-idea = Coco kan fortfarande förstöra { film-0 } med kort på Flopp. En markör kan också stoppa en sida, så att inget kort läggs dit eller tas bort.
learn-top-oder-flop-stop-task = Håll alla kort borta från Flopp för { film-0 }.
learn-top-oder-flop-stop-tip = Välj markören som stoppar, sedan { film-0 } och sedan Flopp.
learn-top-oder-flop-stop-right = När varje sida är full eller stoppad är filmen **klar**. Värdet stannar på +16 för gott.

learn-top-oder-flop-tie-title = Lika andelar delar
learn-top-oder-flop-tie-idea = Coco har en andel på 1 i { film-4 } och höjde filmen till +5. Har två lika stor andel i topp delar de på ettans och tvåans poäng.
learn-top-oder-flop-tie-task = Ta en lika stor andel som Coco i { film-4 }.
learn-top-oder-flop-tie-tip = Lägg din 1:a som andel i { film-4 }.
learn-top-oder-flop-tie-right = Ettan får 5 och tvåan 2½. Ni får (5 + 2½) ÷ 2 var. Bråkdelar stryks, så det blir 3 poäng.

learn-top-oder-flop-end-title = Avsluta spelet
learn-top-oder-flop-end-idea = Spelet är slut när alla fem filmer är klara, eller någon har slut på kort och markörer. Coco sänkte { film-2 }, där du har en andel på 2.
learn-top-oder-flop-end-task = Hoppa av: lägg ditt sista kort som en andel på −3 i { film-2 }.
learn-top-oder-flop-end-tip = Ett byteskort kan också vara en andel, och bara en andel över 0 räknas. Välj { film-2 }.
learn-top-oder-flop-end-right = Du vinner med **19 mot 6**. { film-0 } ger dig 16 och Coco hälften. { film-4 } ger 3 var, och { film-1 } kostar Coco 5. Du lämnade { film-2 } i sista stund.
learn-top-oder-flop-more = I ett riktigt spel får alla åtta kort, och draghögen är mycket större.

## What a move does, after a wrong try and in the coach's lessons. It may be anyone's move.

banana-effect = Apan går { $way }.
banana-effect-foot = foten
banana-effect-jumps =
    { $monkeys ->
        [one] Den hoppar över en apa.
       *[other] Den hoppar över { $monkeys } apor.
    }
banana-effect-turns = Den måste vända.
banana-effect-keeps = Kort kvar: { $cards }.

flop-effect = Då går { $film } från { $before } till { $after }.
flop-effect-stays = { $film } ligger då kvar på { $value }.
flop-effect-face-up = Det ger en öppen andel på { $after } i { $film }, som är värd { $value }.
flop-effect-face-down = Då går andelen i { $film } i smyg från { $before } till { $after }. Filmen är värd { $value }.
flop-effect-replaces = { $value }:an knuffas ut och blir en andel.
flop-effect-finishes = Filmen är klar.
flop-effect-stops = Inget kort kan läggas på eller tas från den sidan.
flop-effect-doubles = Den sidan räknas dubbelt.
