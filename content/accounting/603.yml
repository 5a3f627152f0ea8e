title: Handling Triggered Abilities
note: Cards that trigger on another ability's triggering are refused.
not counted:
  603.10g: This belongs to a variant or option that the engine doesn’t play.
absent:
  603.1b: Cards that ask whether all of their trigger conditions have happened are refused.
