title: Ending the Game
note: No conceding. A loop that keeps changing the game stops at a limit.
