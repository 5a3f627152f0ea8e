title: Keyword Actions
not counted:
  701.31a, 701.31b, 701.31c, 701.31d, 701.32a, 701.32b, 701.32c, 701.33a, 701.33b: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  701.1: This only introduces the keyword actions.
  701.7c, 701.18d, 701.18e, 701.47d: It is about old printings. The engine reads the Oracle text.
  701.18c: It only explains a use of the word “play”.
  701.40h, 701.58h: It only points to another section.
  701.45a: It only says that these rules don't cover Contraptions.
absent:
  701.23j: A card that searches outside the game is refused. Wishes are played.
