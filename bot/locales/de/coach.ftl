## The line that follows a suggested move. Each must be true whenever the coach picks it.

hint-reason-sound = Das sieht hier nach einem guten Zug aus.
hint-reason-only-move = Das ist dein einziger Zug.

## Top Banana

hint-reason-takes-bananas =
    { $bananas ->
        [one] Damit endet die Runde, und du bekommst eine Banane.
       *[other] Damit endet die Runde, und du bekommst { $bananas } Bananen.
    }
hint-reason-wins-round = Wenn du danach gut weiterspielst, kann dir niemand die Runde nehmen.
hint-reason-sets-trap = Der andere Affe kann noch gewinnen, aber eine falsche Antwort ist deine Chance.
hint-reason-highest-finish = Höher als auf Stufe { $ledge } bringt dich deine letzte Karte nicht.
hint-reason-bars-card = Der nächste Affe darf seine { $card } nicht gleich nach deiner spielen.
hint-reason-above-all = Damit stehst du erst einmal höher als alle anderen Affen.
hint-reason-keeps-card = Du behältst deine { $card } für einen weiten Zug später.

## Top oder Flop. $film is a title, and $points is at least 1.

hint-reason-finishes-hit = Damit ist { $film } mit +{ $points } fertig, und du hast Anteile daran.
hint-reason-lifts-film = { $film } steigt um { $points }, und du hast Anteile daran.
hint-reason-sinks-film = { $film } sinkt um { $points }, und jemand scheint mehr Anteile daran zu haben als du.
hint-reason-gains-share = Die { $points }, die du bei { $film } verdrängst, kommt zu deinen Anteilen.
hint-reason-stops-side = Danach kommt auf dieser Seite von { $film } keine Karte mehr dazu oder weg.
hint-reason-doubles-side = Ab jetzt zählt jede Karte auf dieser Seite von { $film } doppelt.
hint-reason-not-your-film = Du hast nichts zu verlieren, wenn { $film } floppt.
hint-reason-draws-card = Du veränderst { $film } und ziehst eine neue Karte.
hint-reason-leaves-flop = { $film } floppt gerade, und so steigst du aus.
hint-reason-shrinks-flop = { $film } floppt gerade, und so wird dein Anteil daran kleiner.
hint-reason-bluffs = Die Karte liegt verdeckt: Vielleicht halten die anderen sie für einen großen Anteil an { $film }.
hint-reason-joins-hit = { $film } steht bei +{ $points }, und so wächst dein Anteil daran.
hint-reason-holds-more =
    { $cards ->
        [one] Du hast noch eine Karte, die zu { $film } passt.
       *[other] Du hast noch { $cards } Karten, die zu { $film } passen.
    }
hint-reason-stays-secret = Die Karte liegt verdeckt, also müssen die anderen deinen Anteil an { $film } raten.
hint-reason-first-share = Damit bekommst du deinen ersten Anteil an { $film }.
