title: Battlefield
nothing to show:
  403.5: This explains old wording, which Oracle text no longer has.
