welcome = I bring two board games, **Top Banana** and **Top oder Flop**, to play right here with friends or against me.
welcome-alt = Four monkeys on tree stumps in the jungle, under the title Top Banana.
button-welcome-play = Play
button-welcome-learn = Learn
button-welcome-puzzle = Puzzle
welcome-alone = 🤖 **Against me**, right now, with hints
welcome-together = 👥 **With friends** who are here now
welcome-daily = 📅 **With friends** at any hour, with a day for each turn
