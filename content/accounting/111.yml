title: Tokens
absent:
  111.11: Cards that create a token from nothing but the name of another card are refused.
