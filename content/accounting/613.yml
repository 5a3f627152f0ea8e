title: Interaction of Continuous Effects
note: Cards whose static ability makes a copy, or that choose their size as they enter, are refused. Players order the timestamps of permanents that enter together, but not of other simultaneous ones.
not counted:
  613.7h, 613.7i, 613.7j: This belongs to a variant or option that the engine doesn’t play.
