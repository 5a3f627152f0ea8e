title: Vanguard
outside: The engine doesn’t play this casual variant.
