title: Merging with Permanents
absent:
  731.3b: Nobody is asked to order the exiled cards, and Duplicant, which cares about that order, is refused.
