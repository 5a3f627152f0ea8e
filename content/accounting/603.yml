title: Handling Triggered Abilities
note: Cards that trigger on another ability's triggering are refused.
not counted:
  603.10g: This belongs to a variant or option that the engine doesn’t play.
absent:
  603.1a: Triggered abilities with instructions about their targets or about being countered are refused.
  603.1b: Cards that ask whether all of their trigger conditions have happened are refused.
  603.12a: A payment triggers its reflexive ability once. Cards whose reflexive ability could trigger several times are refused.
