preferences = Your preferences
preferences-dms-on = 📬 You get your hand by DM. If your DMs are closed, you are mentioned in the channel instead.
preferences-dms-off = 🔕 You get no DMs. On your turn you are mentioned in the channel.
preferences-language = 🌍 Language: { $language }
button-dms-on = Turn DMs on
button-dms-off = Turn DMs off
menu-language = Choose your language

privacy =
    ### What I store about you
    - Your Discord id, and your name on each server where you play.
    - Your practice games, with your Discord name. Erasing your data deletes them.
    - Your tries at the daily puzzle, the time zone that it goes by, where you shared it, and the servers on which you are listed as a solver.
    - Your seats, moves, hints, results, bananas and ratings, and whether a moderator took you off the leaderboards.
    - Invitations from or to you, until 30 days after they were declined, withdrawn or lapsed.
    - The game nights and cups that you have signed up for, played in or won.
    - Your language, your preferences, your holidays, when you last used a table or were reminded, and the ids of our DM channel and of the messages that I sent there.

    I can't read what you write, and I share nothing. A server's data is erased 30 days after I am removed from it.
button-download = Download my data
button-erase = Erase my data
button-erase-confirm = Yes, erase everything
privacy-download = Here is all that I store about you.
privacy-confirm = Erase your data on **every** server? You forfeit your open games, and lose your bananas, ratings and titles. Other players keep their games, with “{ erased-player }” in your seat. Your hands in our DMs are deleted, except those of practice games; other messages stay as they are.
privacy-erased = Your data is erased. If you play again, you start afresh.
privacy-what-stays = After an erasure I keep a code made from your id, with the time, so that no backup brings your data back. By that code, an exclusion or a removal still holds, and so do today's limits.
privacy-held-up = I can't reach my database just now. If I had already noted this, I'll finish erasing your data as soon as I can. Asking again does no harm.

## `topbanana replay`

told-player = Player { $number }
told-heading = { $game }, { $players } players
told-turn = { $name } to move: { $moves }
told-place = Place { $place }: { $name }, { $standing }
told-suggestion = Suggested: { $move }

## `topbanana demo`

demo-greeting =
    Hi Ann! Press **Start**, then play in [your DMs]({ $yours }), or here with **My hand**.
    -# Or type /learn, /practice, /puzzle, /events, /challenge or /tables. “Viewing as” makes you one of us. Our DMs: { $others }
