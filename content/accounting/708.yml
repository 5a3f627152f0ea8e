title: Face-Down Spells and Permanents
nothing to show:
  708.6: It is about handling the physical cards.
absent:
  708.12: A card that reveals a face-down permanent and asks what it is, is refused.
