## The line that follows a suggested move. Each must be true whenever the coach picks it.

hint-reason-sound = Det ser ut som ett bra drag just nu.
hint-reason-only-move = Det är ditt enda drag.

## Top Banana

hint-reason-takes-bananas =
    { $bananas ->
        [one] Då är omgången slut, och du får en banan.
       *[other] Då är omgången slut, och du får { $bananas } bananer.
    }
hint-reason-wins-round = Fortsätter du spela bra kan ingen ta omgången ifrån dig.
hint-reason-sets-trap = Den andra apan kan fortfarande vinna, men ett enda felsteg ger dig chansen.
hint-reason-highest-finish = Högre än till avsats { $ledge } kommer du inte med ditt sista kort.
hint-reason-bars-card = Nästa apa får inte spela sin { $card }:a direkt efter din.
hint-reason-above-all = Då står du högre än alla andra apor, tills vidare.
hint-reason-keeps-card = Du sparar din { $card }:a till ett långt drag senare.

## Top oder Flop. $film is a title, and $points is at least 1.

hint-reason-finishes-hit = Då blir { $film } färdig på +{ $points }, och du har andelar i den.
hint-reason-lifts-film = { $film } stiger med { $points }, och du har andelar i den.
hint-reason-sinks-film = { $film } sjunker med { $points }, och någon verkar äga mer av den än du.
hint-reason-gains-share = Du knuffar bort en { $points }:a från { $film } och får den som andel.
hint-reason-stops-side = Sedan kan inget kort läggas på eller tas från den sidan av { $film }.
hint-reason-doubles-side = Från och med nu räknas varje kort på den sidan av { $film } dubbelt.
hint-reason-not-your-film = Du har inget att förlora om { $film } floppar.
hint-reason-draws-card = Du ändrar { $film } och drar ett nytt kort.
hint-reason-leaves-flop = { $film } håller på att floppa, och så här tar du dig ur den.
hint-reason-shrinks-flop = { $film } håller på att floppa, och så här blir din andel mindre.
hint-reason-bluffs = Kortet läggs dolt, så de andra kan tro att det är en stor andel i { $film }.
hint-reason-joins-hit = { $film } står på +{ $points }, och så här växer din andel i den.
hint-reason-holds-more =
    { $cards ->
        [one] Du har ett kort till som passar { $film }.
       *[other] Du har { $cards } kort till som passar { $film }.
    }
hint-reason-stays-secret = Kortet läggs dolt, så de andra får gissa din andel i { $film }.
hint-reason-first-share = Då får du din första andel i { $film }.
