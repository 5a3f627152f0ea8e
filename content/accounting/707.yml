title: Copying Objects
absent:
  707.2c: Cards whose static ability makes something a copy are refused.
  707.9g: Cards that enter as a copy and have a trigger linked to that are refused.
  707.13: Garth One-Eye is refused.
  707.14: Magar of the Magic Strings is refused.
