title: Abilities
nothing to show:
  113.1, 113.3: This only introduces the rules below it.
  113.6n: It is about building a deck, which is over before a game begins.
