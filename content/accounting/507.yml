title: Beginning of Combat Step
nothing to show:
  507.1: Every opponent is a defending player in the games that are offered, so none is ever chosen.
