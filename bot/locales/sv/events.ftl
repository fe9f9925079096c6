## Commands

command-event = evenemang
command-event-about = Ordna en spelkväll eller en turnering i den här kanalen
command-events = kalender
command-events-about = Serverns spelkvällar och turneringar
option-start = start
option-games = partier
option-size = bordsstorlek
option-repeat = upprepa
command-event-top-banana = top-banana
command-event-top-banana-about = En spelkväll eller en turnering i Top Banana
command-event-top-banana-start = När det börjar, till exempel ”fredag 20:00” eller ”om 30 minuter”
command-event-top-banana-games = Hur många partier var och en spelar. Normalt 3
command-event-top-banana-size = Hur många som sitter vid ett bord. Normalt 4
command-event-top-banana-pace = Hur lång tid ett drag får ta. Med ”Dagligt” blir det en turnering över flera veckor
command-event-top-banana-repeat = Om det ska återkomma
command-event-top-banana-name = Vad det ska heta
command-event-top-banana-rounds = { command-play-top-banana-rounds }
command-event-top-banana-height = { command-play-top-banana-height }
command-event-top-banana-monkeys = { command-play-top-banana-monkeys }
command-event-top-banana-foot = { command-play-top-banana-foot }
command-event-top-oder-flop = top-oder-flop
command-event-top-oder-flop-about = En spelkväll eller en turnering i Top oder Flop
command-event-top-oder-flop-start = { command-event-top-banana-start }
command-event-top-oder-flop-games = { command-event-top-banana-games }
command-event-top-oder-flop-size = { command-event-top-banana-size }
command-event-top-oder-flop-pace = { command-event-top-banana-pace }
command-event-top-oder-flop-repeat = { command-event-top-banana-repeat }
command-event-top-oder-flop-name = { command-event-top-banana-name }
command-event-top-oder-flop-unplayed = { command-play-top-oder-flop-unplayed }
repeat-weekly = Varje vecka
repeat-monthly = Varje månad
repeat-once = Bara en gång
repeat-on-weekday =
    { $week ->
        [1] Första
        [2] Andra
        [3] Tredje
        [4] Fjärde
       *[5] Sista
    } { $weekday }en i varje månad

## The start

event-created = Då är det bestämt: { $date }, { $left }. Vill du spela själv trycker du på **Anmäl mig** som alla andra.

## The poster and the lists

events = Spelkvällar och turneringar
events-none = Inget är planerat. Den som får hantera evenemang eller servern kan ändra på det med /event.
event-night = Spelkväll med { $game }
event-cup = Turnering i { $game }
event-format =
    { $games ->
        [one] ett parti, { $size } vid varje bord
       *[other] { $games } partier var, { $size } vid varje bord
    }
event-starts = Börjar { $date }, { $left }.
event-check-in = Vi börjar { $start }. Tryck på **Jag är här** så får du en plats.
event-delayed = Jag var borta en stund, så ni får tid att samlas igen.
event-too-few = För få är här för att spela, så vi väntar till { $until }.
event-waits-for-table = Vi väntar på att ett annat parti ska ta slut. Senast { $start } pausas det, och vi börjar.
event-playing = Parti { $number } av { $games } pågår.
event-break = Parti { $number } av { $games } börjar { $start }.
event-called-off = Inställt: { $why }
event-cut-short = Avslutat i förtid: { $why }
event-outcome-played = Alla partier är spelade. Tack för att ni var med!
event-outcome-too-few = färre än två var på plats för att spela.
event-outcome-too-late = jag var borta i flera timmar när det var dags att spela. Förlåt!
event-outcome-no-room = servern har redan för många öppna bord.
event-outcome-skipped = Det här tillfället utgår. Det går redan att anmäla sig till nästa.
event-outcome-cancelled = En arrangör har ställt in evenemanget.
event-outcome-place-gone = kanalen är borta, eller så har jag tagits bort från servern.
event-outcome-ended = En arrangör har avslutat i förtid. Tack för att ni var med!
event-nobody-yet = Ingen har anmält sig än.
event-count =
    { $count ->
        [one] { $count } anmäld
       *[other] { $count } anmälda
    }
event-coming = Kommer ({ $count }): { $names }
event-here = Här ({ $count }): { $names }
event-awaited = Inte här än ({ $count }): { $names }
event-waiting-for = Vi väntar på ({ $count }): { $names }
event-warming-up = Fortfarande i ett annat parti ({ $count }): { $names }
event-sitting-out = Står över ({ $count }): { $names }
event-waiting = Med i nästa parti ({ $count }): { $names }
event-joining = Ansluter till nästa parti ({ $count }): { $names }
event-one-sits-out = En av dem står över.
event-more-tables =
    { $count ->
        [one] och ett bord till
       *[other] och { $count } bord till
    }
event-winners =
    { $count ->
        [one] 👑 Vinnare: { $names }
       *[other] 👑 Delad seger: { $names }
    }
event-standings-alt = Poängställning: { $places }
event-no-standings = Inget parti räknas än.
event-scoring = Första plats ger 24 poäng och sista 0, med jämna steg emellan. Vid lika poäng avgör vem som mött starkast motstånd (⚖️ motståndarnas snittpoäng), sedan antalet vinster.
event-titles = Vunna spelkvällar och turneringar: { $count }
event-mirror-about = Tryck på ”Anmäl mig” i { $channel } för att vara med.
button-sign-up = Anmäl mig
button-every-time = Varje gång
button-sign-off = Avanmäl mig
button-here = Jag är här
button-my-table = Mitt bord
button-standings = Ställning
button-organise = Hantera
button-show-event = Visa
button-to-event = Till evenemanget

## Answers and notices

event-signed-up = Du är anmäld. Jag påminner dig { $opens }: tryck då på **Jag är här**.
event-checked-in = Du är med. Vi börjar { $start }, och jag säger till när det är din tur.
event-in-but-too-few = Du är med. Vi behöver en till och väntar till { $until }.
event-every-time = Jag anmäler dig också till varje nytt tillfälle, tills du avanmäler dig eller missar två i rad.
event-in-next-game = Du är med och får en plats i nästa parti.
event-withdrawn = Du är avanmäld och får ingen ny plats. Dina poäng har du kvar.
event-no-more-dates = Jag anmäler dig inte heller till senare tillfällen.
event-game-waits = Partiet du sitter i väntar fortfarande på dina drag.
event-ask-leave = Du sitter inte vid något bord, men får en ny plats i { $name }. Vill du avanmäla dig?
leave-seated-again = Lämnar du bara det här partiet får du en plats i nästa.
button-give-up-night = Lämna kvällen också
button-give-up-cup = Lämna turneringen också
event-moved-headline = 📅 Ny tid
event-moved = Det börjar nu { $date }, { $left }. Du är fortfarande anmäld.
event-reminder-headline = ⏰ Är du här?
event-waiting-for-you = För få är här, så vi väntar på dig till { $until }. Tryck på **Jag är här** så får du en plats.
event-begun-without-you = Vi har börjat utan dig.
event-press-for-next = Tryck på **Jag är här** för att vara med i nästa parti.
event-warm-up-headline = ⏳ Du sitter i ett annat parti
event-warm-up = Om bord { $number } fortfarande spelar när vi ska börja väntar vi högst fem minuter. Sedan pausas det tills du är ledig.
event-sits-out-headline = ☕ Du står över det här partiet
event-sits-out = Ni är ett udda antal. För det här partiet får du snittet av dina egna partier.
event-busy-headline = 🪑 Partiet började utan dig
event-busy = Du sitter vid ett annat evenemangs bord i den kanalen, eller vid för många bord. Spela klart eller lämna det, så får du plats i kommande partier.
event-dropped-headline = 💤 Är du kvar?
event-dropped = Du missade dina drag, så jag har avanmält dig. Poängen har du kvar.
event-removed-headline = 🚪 Du har tagits bort
event-removed = En arrangör har tagit bort dig från evenemangets kommande partier.
event-end-headline = 🏁 Slut
event-your-place = Din placering: { $rank } av { $count }. Dina poäng: { $points }.
event-in-next-date = Du är anmäld till nästa tillfälle: { $date }.
event-lapsed-headline = { event-end-headline }
event-lapsed = Du har missat två i rad, så jag anmäler dig inte längre. Tryck på **Varje gång** vid nästa tillfälle för att börja igen.

## Organising

button-start-now = Starta nu
button-skip-date = Hoppa över tillfället
button-end-tonight = Avsluta kvällen
button-end-cup = Avsluta turneringen
button-event-start-now = Ja, starta nu
button-event-end-now = Ja, avsluta nu
button-event-end-later = Efter det här partiet
button-cancel-event = Ställ in evenemanget
button-event-skip-now = Ja, hoppa över
button-event-cancel-now = Ja, ställ in
button-event-remove-now = Ja, ta bort
button-event-call-time-now = Ja, blås av
event-menu-remove = Ta bort en person …
event-menu-call-time = Blås av ett bord …
event-ask-skip = Hoppa över det här tillfället? De anmälda får besked, och anmälan till nästa öppnar.
event-ask-start = Starta nu? Det är planerat till { $date }, { $left }. Alla { $count } anmälda får plats direkt, vare sig de är här eller inte.
event-ask-end = Avsluta i förtid? Partierna hittills avgör vem som vinner.
event-ask-end-tables = Avslutar du nu blåses pågående partier av.
event-ask-end-series = Senare tillfällen blir kvar.
event-ends-now = Då slutar vi här. Resultatet kommer i kanalen.
event-ends-later = Vi slutar efter det här partiet.
event-ask-cancel = Ställa in evenemanget, med alla senare tillfällen? Ingen vinner det. Pågående partier fortsätter som vanliga partier.
event-ask-remove = Ta bort <@{ $user }>? Hen kan inte anmäla sig till det här tillfället igen, men behåller sina poäng och ett pågående parti.
event-ask-call-time =
    { $ending ->
        [called-early] Blåsa av bord { $number }? Någon har inte hunnit göra tre drag, så partiet slutar utan resultat och ger inga poäng.
       *[time-called] Blåsa av bord { $number }? Partiet slutar direkt och avgörs på nuvarande ställning.
    }
event-has-removed = <@{ $user }> har tagits bort.
ending-time-called = Partiet blåstes av och avgjordes på ställningen just då.
ending-called-early = Partiet blåstes av innan alla hade gjort tre drag, så det saknar resultat och ger inga poäng.

## Refusals

refused-not-an-organiser = Det kräver behörigheten Hantera evenemang eller Hantera server. /events visar vad som är planerat.
refused-no-such-event = Jag hittar inget sådant evenemang här. /events visar vad som är planerat.
refused-too-many-events = Servern har redan { $limit } evenemang, vilket är gränsen. Ställ in ett först.
refused-event-full = Evenemanget är fullt: { $limit } personer är anmälda.
refused-event-over = Evenemanget är slut. /events visar vad som är planerat.
refused-event-begun = Evenemanget har redan börjat.
refused-event-not-begun = Evenemanget har inte börjat. Du kan ändra, hoppa över eller ställa in det.
refused-not-a-series = Evenemanget återkommer inte. Tryck på **Anmäl mig** i stället.
refused-time-passed = Den tiden har hunnit passera. Välj en annan.
refused-not-in-its-server = Du är inte längre med i evenemangets server, eller har timeout där, så du står inte på listan.
refused-event-goes-on = Spelkvällen fortsätter, och jag ordnar platser åt er i nästa parti. Revanschen får vänta till efteråt.
refused-last-game-begun = Sista partiet har börjat, så det finns ingen plats kvar.
refused-not-signed-up = Du är inte anmäld. **Anmäl mig** finns i evenemangets meddelande.
refused-not-an-entrant = <@{ $user }> är inte anmäld.
refused-removed-from-event = En arrangör har tagit bort dig från evenemanget.
refused-too-few-here = Minst { $least } personer måste vara här och lediga för att det ska gå att starta.
refused-no-event-table = Du sitter inte vid något av evenemangets bord just nu.
refused-paused-for-event = ⏸️ Pausat för spelkvällen. Det fortsätter av sig självt när spelarna är lediga igen.
