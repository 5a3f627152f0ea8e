"704.1":
  gloss: "State-based actions happen by themselves, without the stack."
  hash: "56b8931650"
"704.3":
  gloss: "State-based actions are checked whenever a player would get priority."
  hash: "4cb69b88db"
"704.4":
  gloss: "State-based actions don't look inside a resolution."
  hash: "5afdfd0931"
"704.5a":
  gloss: "A player at 0 life or less loses."
  hash: "e8dc386bf0"
"704.5b":
  gloss: "A player who drew from an empty library loses."
  hash: "d2a65bc75a"
"704.5c":
  gloss: "Ten poison counters lose the game."
  hash: "37d0f8ba30"
"704.5d":
  gloss: "A token off the battlefield ceases to exist."
  hash: "15ccf24628"
"704.5e":
  gloss: "A copy in the wrong zone ceases to exist."
  hash: "dfde3c3a9b"
"704.5f":
  gloss: "A creature with no toughness goes to the graveyard."
  hash: "0e540fc6ae"
"704.5g":
  gloss: "A creature whose marked damage has reached its toughness is destroyed."
  hash: "be0a6e67b4"
"704.5h":
  gloss: "A creature damaged by deathtouch is destroyed."
  hash: "8a879bdd8c"
"704.5i":
  gloss: "A planeswalker with no loyalty goes to the graveyard."
  hash: "fee243a439"
"704.5j":
  gloss: "The legend rule: of your legends with one name, you keep one."
  hash: "d4611f7173"
"704.5k":
  gloss: "The world rule: only the newest world permanent stays."
  hash: "fecfff12d8"
"704.5m":
  gloss: "An Aura without a legal host goes to the graveyard."
  hash: "9aab2cc26f"
"704.5n":
  gloss: "Equipment on an illegal host comes off."
  hash: "dffb15b76c"
"704.5p":
  gloss: "Anything else that is attached comes off."
  hash: "e31be9b20c"
"704.5q":
  gloss: "+1/+1 and -1/-1 counters cancel in pairs."
  hash: "329f337f31"
"704.5r":
  gloss: "Counters over a permanent's limit are removed."
  hash: "1add0895ae"
"704.5s":
  gloss: "A Saga is sacrificed once its last chapter has left the stack."
  hash: "c582594317"
"704.5t":
  gloss: "A dungeon leaves the game once its last room's ability is done."
  hash: "0ee368bbbd"
"704.5u":
  gloss: "With a space sculptor around, every creature is given a sector."
  hash: "bba03ccf0d"
"704.5v":
  gloss: "A Siege with no defense goes to the graveyard once its triggers are done."
  hash: "be1b68fe2c"
"704.5w":
  gloss: "Any other battle with no defense goes to the graveyard."
  hash: "3d5043e464"
"704.5x":
  gloss: "A battle with no protector gets one."
  hash: "dca86bfabd"
"704.5y":
  gloss: "A battle with an unfit protector gets another."
  hash: "40a24ec3fe"
"704.5z":
  gloss: "Of one player's Roles on a permanent, only the newest stays."
  hash: "0fb912ef19"
"704.5aa":
  gloss: "Start your engines! sets a missing speed to 1."
  hash: "2da67fdebb"
"704.6a":
  gloss: "A Two-Headed Giant team with no life left loses."
  hash: "f55e296f31"
"704.6b":
  gloss: "A Two-Headed Giant team loses at fifteen poison counters."
  hash: "f327a3ae24"
"704.6c":
  gloss: "21 combat damage from one commander loses the game."
  hash: "7f7cb743a3"
"704.6d":
  gloss: "A commander newly in a graveyard or exile may go to the command zone."
  hash: "40880529f7"
"704.7":
  gloss: "One replacement covers several state-based actions with the same result."
  hash: "486666a9d2"
"704.8":
  gloss: "A permanent is remembered as it was before the whole check."
  hash: "16281c3bf6"
