## /tables

inbox-waiting =
    { $count ->
        [0] Inget spel väntar på dig.
        [one] 1 spel väntar på dig.
       *[other] { $count } spel väntar på dig.
    }
inbox-invitations = Väntar på ditt svar
inbox-lobbies = Lediga platser
inbox-games = Spel att titta på
inbox-your-turn = 👉 **Din tur**, när du vill.
button-join-table = Sätt dig vid bord { $number }
button-watch-table = Titta på bord { $number }
button-refresh = Uppdatera
button-all-tables = Alla bord
button-next-game = Nästa spel
refused-out-of-sight = Det hör till en kanal som du inte verkar kunna läsa. /tables, /history och /events visar det som du får se.
refused-too-many-daily = Du sitter redan vid { $limit } bord med dagligt tempo, vilket är gränsen. Spela klart vid ett, eller lämna det med /leave.

## The digest, after `inbox-waiting`

digest-more = … och { $count } till.
digest-first = Den första tidsfristen går ut { $until }.

## Holidays. $until is a date with its time.

holiday-of = 🏖️ { $name } har semester till { $until }.
holiday-mine = 🏖️ Du har semester till { $until }. Så länge står din klocka still i spel med dagligt tempo, men du kan göra drag ändå.
holiday-early = Kommer du tillbaka tidigare behåller du de dagar som inte har börjat.
holiday-left = 🏖️ Semesterdagar kvar i år: { $left }
holiday-about = En semester börjar direkt och stoppar din klocka i spel med dagligt tempo. De andra vid bordet ser hur länge den varar.
holiday-days =
    { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    }
menu-holiday = Ta semester
button-end-holiday = Avsluta semestern
refused-on-holiday = Du har redan semester. Under /preferences ser du hur länge, och kan avsluta den.
refused-too-few-holidays = Dina semesterdagar räcker inte: du har { $left } av { $limit } kvar i år.
