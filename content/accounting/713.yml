title: Meld Cards
nothing to show:
  713.2: It only introduces the list of pairs.
  713.3, 713.4: It is about handling the physical cards.
absent:
  713.8b: Nobody is asked to order the two exiled cards, and Duplicant, which cares about that order, is refused.
