title: General
nothing to show:
  900.1, 900.2: These introduce the casual variants.
