title: Linked Abilities
absent:
  607.1d: Tokens and emblems that refer to what their maker exiled or chose are refused.
  607.2e: Cards that note information are refused.
  607.2g, 607.2j: Cards that refer to how much was paid as they entered, or as they were cast, are refused.
  607.2i: An ability knows whether its own kicker was paid. Cards with two different kicker costs are refused.
  607.2n, 607.2p: Cards that exile or choose something before the game begins are refused.
