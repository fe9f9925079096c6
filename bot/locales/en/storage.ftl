maybe-stored = I lost touch with my database just as I was saving that, so I can't tell yet whether it went through. Have a look in a moment, and try again if it didn't. You won't lose your turn over this.
move-stored = Your move is made, but I couldn't reach my database to go on. Please look again in a moment.
