command-practice = öva
command-practice-about = Öva mot datorn i lugn och ro: utan klocka, med tips och möjlighet att ångra
command-practice-game = Vilket spel. Utelämna det för att se spelen som du har påbörjat
command-practice-opponents = Hur många datorer du möter. Normalt 1
command-practice-level = Hur bra de spelar. Normalt lätt
option-opponents = motståndare
option-level = nivå

practice = Övning
pace-untimed = Övning: utan klocka
practice-which = Starta ett nytt spel:
practice-opponents =
    { $count ->
        [one] 1 dator, nivå { $level }
       *[other] { $count } datorer, nivå { $level }
    }
practice-last-played = senast spelat { $when }
practice-over = avslutat { $when }
practice-ended = Du avslutade det här övningsspelet.
practice-lapsed = Det här övningsspelet stängdes efter { $days } dagar utan drag.
refused-moved-on = Den knappen gäller inte längre, så inget hände. Så här står spelet nu.

button-undo = Ångra
button-play-again = Spela igen
button-end-practice = Avsluta spelet

refused-opponents = I det här spelet möter du { $least } till { $most } motståndare.
refused-too-much-practice = Du har redan { $limit } övningsspel igång, vilket är gränsen. Fortsätt med ett, eller avsluta ett för att göra plats.
refused-nothing-to-undo = Det finns inget drag att ångra. Det går bara med dina egna drag i /practice.
refused-no-clock = Ett övningsspel har ingen klocka och behöver ingen paus. Kom tillbaka när du vill: med /practice hittar du det igen.
