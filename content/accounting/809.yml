title: Emperor Variant
outside: The engine doesn’t play this multiplayer variant.
