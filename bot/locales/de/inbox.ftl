## /tables

inbox-waiting =
    { $count ->
        [0] Kein Spiel wartet auf dich.
        [one] 1 Spiel wartet auf dich.
       *[other] { $count } Spiele warten auf dich.
    }
inbox-invitations = Wartet auf deine Antwort
inbox-lobbies = Freie Plätze
inbox-games = Spiele zum Zuschauen
inbox-your-turn = 👉 **Du bist dran**, wann immer du magst.
button-join-table = An Tisch { $number } mitspielen
button-watch-table = An Tisch { $number } zuschauen
button-refresh = Aktualisieren
button-all-tables = Alle Tische
button-next-game = Nächstes Spiel
refused-out-of-sight = Das gehört zu einem Kanal, den du anscheinend nicht lesen kannst. /tables, /history und /events zeigen, was du sehen darfst.
refused-too-many-daily = Du sitzt schon an { $limit } Tischen mit Tempo „Täglich“, mehr geht nicht. Spiel an einem zu Ende oder verlass ihn mit /leave.

## The digest, after `inbox-waiting`

digest-more = … und noch { $count }.
digest-first = Die erste Frist endet { $until }.

## Holidays. $until is a date with its time.

holiday-of = 🏖️ { $name } ist bis { $until } im Urlaub.
holiday-mine = 🏖️ Du bist bis { $until } im Urlaub. So lange steht deine Uhr in Spielen mit Tempo „Täglich“ still. Ziehen kannst du trotzdem.
holiday-early = Kommst du früher zurück, behältst du die Tage, die noch nicht angebrochen sind.
holiday-left = 🏖️ Übrige Urlaubstage in diesem Jahr: { $left }
holiday-about = Ein Urlaub beginnt sofort und hält deine Uhr in Spielen mit Tempo „Täglich“ an. Die anderen am Tisch sehen, bis wann.
holiday-days =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
menu-holiday = Urlaub nehmen
button-end-holiday = Urlaub beenden
refused-on-holiday = Du bist schon im Urlaub. Unter /preferences siehst du, bis wann, und kannst ihn beenden.
refused-too-few-holidays = Dafür reichen deine Urlaubstage nicht: Du hast dieses Jahr noch { $left } von { $limit }.
