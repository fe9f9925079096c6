## What a suggested move is for. Each line must be true whenever the coach picks it.

hint-reason-sound = Kein anderer Zug sah aussichtsreicher aus.
hint-reason-only-move = Das ist dein einziger Zug.

## Top Banana. The move goes from $start to $ledge.

hint-reason-secures-game = Danach kann dir niemand mehr den Sieg nehmen.
hint-reason-secures-bananas =
    { $bananas ->
        [one] Egal, was die anderen tun: Diese Runde bringt dir eine Banane.
       *[other] Egal, was die anderen tun: Diese Runde bringt dir { $bananas } Bananen.
    }
hint-reason-forces-bananas =
    { $bananas ->
        [one] Egal, was die anderen tun: Spielst du gut weiter, bringt dir diese Runde eine Banane.
       *[other] Egal, was die anderen tun: Spielst du gut weiter, bringt dir diese Runde { $bananas } Bananen.
    }
hint-reason-holds-leader =
    { $bananas ->
        [0] Du kannst dafür sorgen, dass der Gegner mit den meisten Bananen in dieser Runde keine bekommt.
       *[other] Du kannst dafür sorgen, dass der Gegner mit den meisten Bananen in dieser Runde höchstens eine bekommt.
    }
hint-reason-wins-round = Wenn du danach gut weiterspielst, kann dir niemand die Runde nehmen.
hint-reason-sets-trap = Der andere Affe kann noch gewinnen, aber so macht er eher einen Fehler.
hint-reason-highest-finish = Höher als auf Stufe { $ledge } bringt dich deine letzte Karte nicht.
hint-reason-sets-up-finish =
    { $cards ->
        [one] So wie die anderen jetzt stehen, kommst du danach mit deiner letzten Karte auf Stufe { $finish }.
       *[other] So wie die anderen jetzt stehen, kommst du danach mit deinen letzten { $cards } Karten auf Stufe { $finish }.
    }
hint-reason-bars-card = Du kletterst auf Stufe { $ledge }, und der nächste Affe darf seine { $card } nicht spielen.
hint-reason-above-all = Damit stehst du erst einmal höher als alle anderen Affen.
hint-reason-keeps-card = Du kletterst auf Stufe { $ledge } und behältst trotzdem deine { $card } für später.
hint-reason-spends-card = Du wirst deine { $card } los, die am Gipfel sperrig ist, und stehst auf Stufe { $ledge }.
hint-reason-makes-room = So wie die anderen jetzt stehen, passt danach deine { $card } nach oben, ohne dass du umkehren musst.
hint-reason-all-fit = So wie die anderen jetzt stehen, passen danach alle deine Karten nach oben, ohne dass du umkehren musst.
hint-reason-keeps-ways = So wie die anderen jetzt stehen, bleiben dir { $ways } Wege, auf Stufe { $finish } oder höher zu enden.
hint-reason-climbs-highest = Kein anderer Zug bringt dich bis auf Stufe { $ledge }.
hint-drawback-descends = Der Haken: Du gibst erst einmal Höhe ab ({ $start } → { $ledge }).

## Top oder Flop. The move takes the film's value from $before to $value, and the reader's share
## from $had to $share. $rival is the most that any rival has face up.

hint-reason-ends-ahead = Damit endet das Spiel, und du gewinnst wahrscheinlich.
hint-reason-ends-behind = Damit endet das Spiel, wohl ohne Sieg für dich, aber kein anderer Zug sah besser aus.
hint-reason-ends-game = Damit endet das Spiel, also kann niemand mehr darauf antworten.
hint-reason-ends-scoring = Damit endet das Spiel, und nach den Anteilen, die du siehst, bringt dir { $film } dann { $points }.
hint-reason-ends-anyway = Damit endet das Spiel, und kein anderer Zug sah besser aus.
hint-reason-hurries =
    { $left ->
        [one] Es sieht gut für dich aus, und danach trennt dich nur noch eine Karte oder ein Marker vom Spielende.
       *[other] Es sieht gut für dich aus, und danach trennen dich nur noch { $left } Karten oder Marker vom Spielende.
    }

## Shares

hint-reason-takes-lead = { $film } hat den Wert { $value }, und dein Anteil ({ $had } → { $share }) wird der größte, den du siehst.
hint-reason-widens-lead = { $film } hat den Wert { $value }, und so ist dein Anteil ({ $had } → { $share }) schwerer zu überholen.
hint-reason-takes-second = Bei { $film } zeigt nur eine Person einen größeren Anteil als du ({ $had } → { $share }), und Platz zwei bringt die Hälfte von { $value }.
hint-reason-joins-hit = { $film } hat den Wert { $value }, und mit deinem Anteil ({ $had } → { $share }) mischst du dort mit.
hint-reason-joins-likely-hit = { $film } endet wahrscheinlich über 0, da lohnt sich ein Anteil ({ $had } → { $share }).
hint-reason-holds-more =
    { $cards ->
        [one] Dein Anteil an { $film } wächst ({ $had } → { $share }), und du hast noch eine Karte für diesen Film.
       *[other] Dein Anteil an { $film } wächst ({ $had } → { $share }), und du hast noch { $cards } Karten für diesen Film.
    }
hint-reason-claims-film = Dein Anteil an { $film } ({ $had } → { $share }) ist dann der größte, den du siehst: Steigt der Wert, hast du am meisten davon.
hint-reason-draws-level = Mit deinem Anteil an { $film } ({ $had } → { $share }) ziehst du mit dem größten gleich, den du siehst.
hint-reason-fewer-rivals = An { $film } zeigen die anderen kleinere Anteile als am zweiten Film der Karte, da kommst du leichter nach vorn.
hint-reason-sheds-card = Dein Anteil an { $film } ist schon der größte, den du siehst: So wirst du eine Karte los, ohne viel zu ändern.
hint-reason-leaves-flop = { $film } hat den Wert { $value }, und so steigst du aus (Anteil { $had } → { $share }).
hint-reason-shrinks-flop = { $film } hat den Wert { $value }, und das ist ein Schritt zum Ausstieg (Anteil { $had } → { $share }).
hint-reason-leaves-likely-flop = { $film } endet wahrscheinlich unter 0, also senkst du verdeckt deinen Anteil ({ $had } → { $share }).
hint-reason-steps-out = Damit steigst du bei { $film } aus (Anteil { $had } → { $share }), und ein Flop kostet dich dort nichts mehr.
hint-reason-discards = So wirst du ohne Risiko eine Karte los: Nur Anteile über 0 zählen, und deiner an { $film } ist danach { $share }.

## Cards and markers on a film

hint-reason-finishes-hit = Damit ist { $film } mit dem Wert { $value } fertig, und niemand zeigt einen größeren Anteil als deine { $share }.
hint-reason-finishes-flop = Damit ist { $film } mit dem Wert { $value } fertig, und jemand zeigt einen größeren Anteil an diesem Verlust als du.
hint-reason-lifts-own = { $film } steigt (Wert { $before } → { $value }), und niemand zeigt dort einen größeren Anteil als deine { $share }.
hint-reason-sinks-rival = { $film } sinkt (Wert { $before } → { $value }), und jemand zeigt dort mit { $rival } einen größeren Anteil als du.
hint-reason-gains-share = Die verdrängte Karte kommt zu deinem Anteil an { $film } ({ $had } → { $share }), und du ziehst trotzdem nach.
hint-reason-lifts-likely-own = { $film } steigt (Wert { $before } → { $value }), und am Ende hast du dort wahrscheinlich den größten Anteil.
hint-reason-lifts-to-join = { $film } steigt (Wert { $before } → { $value }), und wenn du dort einsteigst, wird dein Anteil wohl der größte.
hint-reason-sinks-likely-rival = { $film } sinkt (Wert { $before } → { $value }), und am Ende hat dort wahrscheinlich jemand anderes den größten Anteil.
hint-reason-plans-exit = { $film } sinkt (Wert { $before } → { $value }), und mit −3 aus deiner Hand kannst du später aussteigen.
hint-reason-spoils-film = { $film } sinkt (Wert { $before } → { $value }), und du hast dort nichts zu verlieren.
hint-reason-lifts-share = { $film } steigt (Wert { $before } → { $value }), und dein Anteil von { $share } gehört dort zu den zwei größten, die du siehst.
hint-reason-lifts-for-later = { $film } steigt (Wert { $before } → { $value }), und du hast noch eine Karte für einen Anteil daran.
hint-reason-stops-rise = Nach diesem Stopp kann der Wert von { $film } nie mehr über { $value } steigen.
hint-reason-stops-fall = Nach diesem Stopp kann der Wert von { $film } nie mehr unter { $value } fallen.
hint-reason-doubles-own-gain = Niemand zeigt an { $film } einen größeren Anteil als deine { $share }: Vom doppelten Top hättest du am meisten.
hint-reason-doubles-own-cards = Du hast eine Karte für { $film }, die auf Top dann doppelt so viel bringt.
hint-reason-doubles-rivals-loss = Jemand zeigt an { $film } mit { $rival } einen größeren Anteil als du und hätte vom doppelten Flop mehr Schaden.
hint-reason-doubles-others-risk = Du hast bei { $film } nichts zu verlieren: Der doppelte Flop ist nur für die anderen ein Risiko.
hint-reason-takes-place =
    { $side ->
        [top] Eine kleine { $card } belegt einen der drei Plätze auf Top von { $film }.
       *[flop] Eine kleine { $card } belegt einen der drei Plätze auf Flop von { $film }.
    }

## What it gives up

hint-drawback-lowers-own = Der Haken: Du senkst einen Film, an dem du selbst einen Anteil von { $share } hast.
hint-drawback-lifts-rival = Der Haken: Du hebst einen Film, an dem jemand einen größeren Anteil zeigt ({ $rival }).
hint-drawback-doubles-own-loss = Der Haken: Das kann deinem eigenen Anteil von { $share } schaden.
hint-drawback-doubles-rivals-gain = Der Haken: Das kann jemandem helfen, der einen größeren Anteil zeigt ({ $rival }).
hint-drawback-owns-flop = Der Haken: Beim Wert { $value } kann dich dein Anteil Punkte kosten.
hint-drawback-owns-likely-flop = Der Haken: Der Film endet wahrscheinlich unter 0.
hint-drawback-leaves-hit = Der Haken: Noch hat der Film den Wert { $value }.

## What a move cost. $best and $left are percentages.

lesson-lost-round = Der Zug verschenkt eine Runde, die bei bestem Spiel sicher gewonnen war.
lesson-lost-chance = Der Zug senkt die Gewinnchance von etwa { $best } % auf { $left } %.

## Why the coach's move is better, and what follows a move.

lesson-plays-better = Spielt man weiter, geht es damit öfter gut aus.
lesson-avoids-lowers-own = Der Zug senkt { $film } nicht, wo du sonst einen Anteil von { $share } hättest.
lesson-avoids-lifts-rival = Der Zug hebt { $film } nicht, wo jemand mit { $rival } einen größeren Anteil zeigt als du.
lesson-avoids-owns-flop = Dein Anteil an { $film } wächst nicht, wo der Wert sonst { $value } wäre.
lesson-avoids-owns-likely-flop = Dein Anteil an { $film } wächst nicht, und der Film endet wohl unter 0.
lesson-avoids-leaves-hit = Dein Anteil an { $film } schrumpft nicht, und der Film ist { $value } wert.
lesson-advice = Zu { $name } würde der Coach sagen: „{ $reason }“
lesson-line-forced = 🔒 Erzwungen: Auch mit besserem Spiel holt niemand mehr Bananen.
lesson-line-likely = 🔮 Wahrscheinlich, nicht erzwungen: So kann es bei gutem Spiel weitergehen.
lesson-in-sight = Größter sichtbarer Anteil: { $names } ({ $share }).
lesson-none-in-sight = Dort ist kein Anteil über 0 zu sehen.
lesson-film-forced = 🔒 Erzwungen: { $film } endet bei { $value }.
lesson-film-likely = 🔮 Wahrscheinlich, nicht erzwungen: { $film } endet bei etwa { $value }.
lesson-owner-likely = Den größten Anteil hat dann wohl: { $names }.
lesson-owner-nobody = Der Film gehört dann wohl niemandem.
lesson-owner-open = Wem er dann gehört, ist offen.
