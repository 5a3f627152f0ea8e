title: Grand Melee Variant
outside: The engine doesn’t play this multiplayer variant.
