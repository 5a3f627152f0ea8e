title: Information Below the Text Box
nothing to show:
  213.1, 213.1a, 213.1b, 213.1c, 213.1d, 213.1e, 213.1f, 213.1g: The small print has no effect on play.
