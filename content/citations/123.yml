"123.2a":
  gloss: "In constructed games a player uses three sticker sheets drawn from ten or more."
  hash: "17718e8c2c"
"123.2b":
  gloss: "In limited games a player uses up to three sticker sheets."
  hash: "6b0397bd68"
"123.2c":
  gloss: "Only the stickers on a player's own sheets can be used."
  hash: "33259a64ca"
"123.3":
  gloss: "The sticker put on must be one that isn't already in use."
  hash: "3599dba3d2"
"123.3b":
  gloss: "Stickers go only on objects that you own."
  hash: "82458481b0"
"123.3c":
  gloss: "A sticker's ticket cost must be paid to put it on."
  hash: "7bac913db0"
"123.6":
  gloss: "A name sticker adds its words to the name, as a text change."
  hash: "498943229e"
"123.6b":
  gloss: "The object's controller picks where in the name the sticker goes."
  hash: "c1feb9d8f0"
"123.7":
  gloss: "An ability sticker grants its ability."
  hash: "efa92feac2"
"123.8":
  gloss: "A power and toughness sticker sets both; the latest one wins."
  hash: "a614fece1a"
"123.9":
  gloss: "An art sticker does nothing but be there."
  hash: "890cf0a89a"
