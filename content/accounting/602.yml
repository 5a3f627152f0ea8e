title: Activating Activated Abilities
nothing to show:
  602.1d: This explains old wording, which Oracle text no longer has.
absent:
  602.1e: Cards that change how an ability's activation cost may be paid are refused.
