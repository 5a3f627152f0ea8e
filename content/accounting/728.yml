title: Restarting the Game
note: The engine plays none of this section.
