title: Replacement Effects
absent:
  614.10b: Cards that skip something and then take another action are refused.
