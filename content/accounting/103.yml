title: Starting the Game
note: "A scenario starts mid-game: no mulligans or pregame actions."
