title: Rolling a Die
nothing to show:
  706.1b: It is about what players may use in place of dice.
not counted:
  706.7: This belongs to a variant or option that the engine doesn’t play.
absent:
  706.2a, 706.2b: Cards that let a player reroll a die or change its result are refused. A fixed modifier in the instruction is played.
  706.5: Celebr-8000 is refused.
