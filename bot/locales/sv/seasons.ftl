## Leaderboards

season-number = Säsong { $number }
all-time = Alla säsonger
season-ends = Slutar { $day } ({ $left })
season-ends-by-hand = Pågår tills en moderator avslutar den
season-ended = Slutade { $day }
leaderboard-empty = Ingen står på den här topplistan än. Starta ett spel med /play och ta med en vän: det räknas när ni är minst två.
provisional-key = En rating med ? är preliminär. Det gäller under de fem första spelen.
ratings-now = dagens rating
ratings-then = vid säsongens slut
podium-alt = En prispall: { $places }
games-and-wins =
    { $games } spel · { $wins ->
        [one] 1 vinst
       *[other] { $wins } vinster
    }

## Profiles and history

profile-empty = Inga rankade spel på den här servern än.
profile-no-games = inga spel än
profile-streak = 🔥 Vinster i rad: { $streak } (rekord: { $best })
profile-titles =
    { $count ->
        [0] 👑 Inga titlar än
        [one] 👑 1 titel: { $titles }
       *[other] 👑 { $count } titlar: { $titles }
    }
profile-rivalry = ⚔️ Inbördes möten: du har kommit före i { $ahead }, lika i { $level } och efter i { $behind }
profile-rating = ⭐ { $game }: **{ $rating }** efter { $games } spel
profile-rating-provisional = ⭐ { $game }: **{ $rating }** (preliminär)
chart-alt = Ett diagram över rating, spel för spel. { $ratings }
history = { $name }: tidigare spel
profile-excluded = 🚫 Utesluten från serverns topplistor av en moderator.
history-bananas = +{ $bananas } 🍌
history-empty = Inga spel på den här servern än.
button-replay-table = Repris { $number }

## Champions

hall-of-fame = 👑 Mästare genom tiderna
hall-of-fame-empty = Ingen mästare har krönts än. Den som har flest bananer när en säsong tar slut blir den första!
crowning = 👑 { $season } är slut!
crowning-champions =
    { $count ->
        [one] { $names } är mästare, med { $bananas }.
       *[other] { $names } är mästare, med { $bananas } var.
    }
crowning-next = En ny säsong har börjat, och alla börjar om från noll. /play

role-gone = Jag kan inte dela ut mästarrollen, för den har tagits bort. Välj en annan med /admin role.
role-managed = Jag kan inte dela ut mästarrollen, för Discord låter ingen dela ut just den. Välj en annan med /admin role.
role-no-permission = Jag kan inte dela ut mästarrollen utan behörigheten Hantera roller.
role-too-high = Jag kan inte dela ut mästarrollen, för den ligger inte under min egen. Flytta min roll ovanför den i serverinställningarna.
role-member-left = Jag kunde inte ge mästarrollen till en mästare som har lämnat servern.
role-refused = Discord lät mig inte dela ut mästarrollen. Jag behöver Hantera roller, och en roll ovanför den.
role-powerful = Jag delar inte ut mästarrollen, eftersom den har moderatorsbehörigheter. Välj en roll utan sådana med /admin role.

crowning-channel-gone = Kanalen för kröningar har tagits bort, så jag använder en annan. Välj vilken med /admin channel.
crowning-channel-refused = Jag kunde inte lägga upp den senaste kröningen i { $channel }. När det händer letar jag efter en annan kanal. Kolla mina behörigheter och AutoMod där.
crowning-channel-barred = Jag kan inte kröna någon i { $channel } utan de här behörigheterna: { $permissions }. Tills jag har dem använder jag en annan kanal.
crowning-nowhere = Jag hittar ingen kanal där jag kan lägga upp en kröning, så den får vänta. Låt mig skriva i en kanal och välj den med /admin channel.

## For moderators

admin-settings = Serverns inställningar
admin-length = Säsongens längd: { $length }
admin-zone = Tidszon: { $zone }
admin-channel = Kanal för kröningar: { $channel }
admin-role = Mästarroll: { $role }
admin-language = Språk: { $language }
admin-last-channel = där ni senast spelade
admin-no-role = ingen
nobody = ingen
button-last-channel = Använd kanalen där vi senast spelade
button-no-role = Använd ingen roll
admin-end-season-confirm = Avsluta { $season } nu? Topplistan låses, mästarna kröns och en ny säsong börjar.
admin-zone-ends-season = I { $zone } är sista dagen av { $season } redan slut. Byta tidszon och avsluta säsongen nu? Mästarna kröns och en ny säsong börjar.
button-end-season = Avsluta säsongen
admin-season-ended = { $season } är slut, och mästarna kröns nu.
admin-season-ended-empty = { $season } är slut. Ingen på topplistan har någon banan, så ingen kröns.
admin-table-ended = Bord { $number } är avslutat, utan resultat.
admin-void-confirm = Stryka { $game }? Spelet tas bort ur topplistor och rating.
button-void = Stryk spelet
admin-voided = Bord { $number } är struket och räknas inte längre i topplistor och rating.
admin-title-moves = 👑 Titeln för { $title } byter ägare: { $before } → { $after }
admin-more-titles = Fler titlar som byter ägare: { $more }
admin-export = Topplista och resultat: { $season }. Tiderna är i UTC.
admin-export-empty = { $season } har inga resultat att exportera.
admin-rebuilt = Topplistor och rating har räknats om från de sparade resultaten.
admin-role-chosen = Rollen går till mästarna när den här säsongen tar slut. Till dess ändras inget, om inte ett struket spel eller en uteslutning ändrar den senaste titeln.
admin-role-dropped = Mästarna får inte längre någon roll. Den som har fått den av mig behåller den säsongen ut.
admin-excluded = { $name } är utesluten från topplistor och kröningar, men kan fortfarande spela. Ångrar du dig använder du /admin exclude med **ångra**.
admin-included = { $name } är tillbaka på topplistorna, med alla sina resultat.
admin-excluded-list = Uteslutna från topplistor och kröningar: { $names }

command-admin-exclude = uteslut
command-admin-exclude-about = Uteslut en medlem från topplistor och kröningar, eller häv uteslutningen
command-admin-exclude-member = Vem det gäller. Klistra in användar-id för den som har lämnat servern
command-admin-exclude-undo = Häv uteslutningen, så att alla resultat räknas igen
option-undo = ångra

refused-channel-barred = Jag kan inte skriva i { $channel }. Välj en annan kanal, eller ge mig de här behörigheterna där: { $permissions }.
refused-channel-locked = Jag kan inte skriva i { $channel }, för tråden är låst. Lås upp den, eller välj en annan kanal.
refused-already-excluded = Den medlemmen är redan utesluten. Lägg till **ångra** för att häva uteslutningen.
refused-not-excluded = Den medlemmen är inte utesluten. /admin settings visar vilka som är det.
refused-not-a-person = Det där är en bot, och bottar står inte på någon topplista.

# What spreadsheets in this language expect between cells.
csv-separator = ;
# Column names, each followed by a comma and a space.
csv-standings = placering, spelare, namn, bananer, spel, vinster
csv-results = bord, slut, spel, spelare, namn, plats, bananer
