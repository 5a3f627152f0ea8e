title: Phenomena
outside: Only Planechase uses this section, and the engine doesn’t play that casual variant.
