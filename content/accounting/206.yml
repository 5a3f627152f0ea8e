title: Expansion Symbol
nothing to show:
  206.1, 206.2: The symbol has no effect on play.
  206.3: It is about old printings. The engine reads the Oracle text.
  206.4: It is about building a deck, which is over before a game begins.
  206.5: It only points to a list of sets.
absent:
  206.3a, 206.3b, 206.3c: The three cards that ask where a name was first printed are refused.
