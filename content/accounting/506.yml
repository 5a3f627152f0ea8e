title: Combat Phase
absent:
  506.3g: Cards that make a permanent already on the battlefield start attacking or blocking are refused.
