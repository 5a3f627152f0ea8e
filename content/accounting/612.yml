title: Text-Changing Effects
note: The word "Mount" can't be replaced in "saddles Mounts".
absent:
  612.6: Volrath's Shapeshifter, which takes on the whole text of another card, is refused.
  612.7: Spy Kit, which gives a creature thousands of names, is refused.
