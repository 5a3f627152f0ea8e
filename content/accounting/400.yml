title: General
note: No ante, and nothing outside the game.
