title: Team vs. Team Variant
outside: The engine doesn’t play this multiplayer variant.
