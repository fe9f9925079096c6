welcome = Jag har med mig två brädspel, **Top Banana** och **Top oder Flop**, som du kan spela här med vänner eller mot mig.
welcome-alt = Fyra apor på stubbar i djungeln, under titeln Top Banana.
button-welcome-play = Spela
button-welcome-learn = Lär dig
button-welcome-puzzle = Kluring
welcome-alone = 🤖 **Mot mig**, direkt och med tips
welcome-together = 👥 **Med vänner** som är här nu
welcome-daily = 📅 **Med vänner** när det passar, med ett dygn per drag
