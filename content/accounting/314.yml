title: Schemes
outside: Only Archenemy uses this section, and the engine doesn’t play that casual variant.
