title: Planechase
outside: The engine doesn’t play this casual variant.
