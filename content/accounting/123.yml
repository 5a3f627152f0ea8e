title: Stickers
nothing to show:
  123.2: It describes the printed sheets.
  123.2a, 123.2b: It says how sheets are picked before a game. A script names the ones that a player ended up with.
  123.3d: No card moves a sticker from one object to another.
absent:
  123.7a: Cards that read the ability on an ability sticker are refused.
