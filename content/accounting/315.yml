title: Conspiracies
outside: Only Conspiracy Draft uses this section, and the engine doesn’t play that casual variant.
