title: Vanguards
outside: Only Vanguard uses this section, and the engine doesn’t play that casual variant.
