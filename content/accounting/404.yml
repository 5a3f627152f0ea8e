title: Graveyard
absent:
  404.3: Nobody is asked to order cards that reach a graveyard together, and cards that care about its order are refused.
