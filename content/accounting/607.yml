title: Linked Abilities
absent:
  607.2e: Cards that note information are refused.
  607.2j: Cards that refer to how much of an additional cost was paid as they were cast are refused.
  607.2n, 607.2p: Cards that exile or choose something before the game begins are refused.
