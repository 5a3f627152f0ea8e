title: Conspiracy Draft
outside: The engine doesn’t play this casual variant.
