title: Name
nothing to show:
  201.1, 201.3c: It says where something is printed.
  201.2: Cards are named in English here, so no game has another language in it.
  201.3b: It is about building a deck, which is over before a game begins.
  201.6: An alternate name has no effect on play.
  201.3, 201.3a, 201.4g: The card data gives two cards with interchangeable names one Oracle entry, so a game only ever has one of the names.
