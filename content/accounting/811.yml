title: Alternating Teams Variant
outside: The engine doesn’t play this multiplayer variant.
