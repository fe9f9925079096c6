command-practice = practice
command-practice-about = Play against the computer, just for you: no clock, with hints and undo
command-practice-game = Which game. Leave it out to see the ones that you have begun
command-practice-opponents = How many computers you play against. Normally 1
command-practice-level = How well they play. Normally easy
option-opponents = opponents
option-level = level

practice = Practice
pace-untimed = Practice: no clock
practice-which = Start a new game:
practice-opponents =
    { $count ->
        [one] 1 computer, { $level }
       *[other] { $count } computers, { $level }
    }
practice-last-played = last played { $when }
practice-over = ended { $when }
practice-ended = You ended this practice game.
practice-lapsed = This practice game closed after { $days } days without a move.
refused-moved-on = That button is out of date, so it did nothing. This is how the game stands.

button-undo = Undo
button-play-again = Play again
button-end-practice = End game

refused-opponents = This game is played against { $least } to { $most } opponents.
refused-too-much-practice = You already have { $limit } practice games open, which is the limit. Resume one, or end one to make room.
refused-nothing-to-undo = There is no move to take back. Undo is for your own moves in /practice.
refused-no-clock = A practice game has no clock, so it needs no pause. Come back when you like: /practice finds it again.
