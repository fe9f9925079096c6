welcome = Ich bringe zwei Brettspiele mit, **Top Banana** und **Top oder Flop**, die du direkt hier mit Freunden oder gegen mich spielen kannst.
welcome-alt = Vier Affen auf Baumstümpfen im Dschungel, darüber der Titel Top Banana.
button-welcome-play = Spielen
button-welcome-learn = Lernen
button-welcome-puzzle = Rätsel
welcome-alone = 🤖 **Gegen mich**, sofort und mit Tipps
welcome-together = 👥 **Mit Freunden**, die gerade da sind
welcome-daily = 📅 **Mit Freunden**, wann es passt: ein Tag Zeit pro Zug
