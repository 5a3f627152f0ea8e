title: Activating Activated Abilities
nothing to show:
  602.1d: This explains old wording, which Oracle text no longer has.
