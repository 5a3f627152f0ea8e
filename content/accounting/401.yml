title: Library
nothing to show:
  401.3: Counting a library changes nothing, and a scenario can always do it.
absent:
  401.6: Cards whose effects follow the revealed top card of a library are refused.
