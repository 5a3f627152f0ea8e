title: Drawing a Card
absent:
  121.8: A game in which a card is drawn while a spell is being cast stops as unsupported. One drawn during an activation isn't kept face down.
