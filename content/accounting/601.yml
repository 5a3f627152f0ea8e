title: Casting Spells
note: An opponent can choose a target, but cards that have an opponent choose a mode are refused.
nothing to show:
  601.1: This explains old wording, which Oracle text no longer has.
