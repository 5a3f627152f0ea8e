"123.1":
  gloss: "Stickers come in four kinds, aren't counters or tokens, and aren't copied."
  hash: "21a815b000"
"123.2":
  gloss: "A sticker sheet is a fixed set of stickers, and isn't a card."
  hash: "b1a9008abd"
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
"123.3a":
  gloss: "Stickers that read alike are still separate stickers."
  hash: "3eb7b5aa6c"
"123.3b":
  gloss: "Stickers go only on objects that you own."
  hash: "82458481b0"
"123.3c":
  gloss: "A sticker's ticket cost must be paid to put it on."
  hash: "7bac913db0"
"123.3d":
  gloss: "Moving a sticker between objects costs no more tickets."
  hash: "0a42814a8e"
"123.4":
  gloss: "An object is stickered only while it has a sticker on it."
  hash: "26389b4129"
"123.5":
  gloss: "Stickers stay on in public zones and come off in hidden ones."
  hash: "cf12421428"
"123.5a":
  gloss: "A melded permanent has the stickers of both its cards."
  hash: "e25653a21a"
"123.5b":
  gloss: "A merged permanent has the stickers of its parts."
  hash: "8469968c55"
"123.5c":
  gloss: "When a melded or merged permanent splits up, one card keeps the stickers."
  hash: "adb0c50090"
"123.6":
  gloss: "A name sticker adds its words to the name, as a text change."
  hash: "498943229e"
"123.6a":
  gloss: "Spaces separate a name's words; hyphens don't, and blanks aren't words."
  hash: "1064ac91e3"
"123.6b":
  gloss: "The object's controller picks where in the name the sticker goes."
  hash: "c1feb9d8f0"
"123.6c":
  gloss: "A name sticker keeps its place, counted in words, when the name changes."
  hash: "0199880e6e"
"123.6d":
  gloss: "Counting letters on a name sticker ignores capitals."
  hash: "8a8328b145"
"123.6e":
  gloss: "Each different vowel on a name sticker counts once, and Y is a vowel."
  hash: "fd63f6c2b0"
"123.7":
  gloss: "An ability sticker grants its ability."
  hash: "efa92feac2"
"123.7a":
  gloss: "An ability sticker's ability can be referred to even if the object has lost it."
  hash: "05ec914fea"
"123.8":
  gloss: "A power and toughness sticker sets both; the latest one wins."
  hash: "a614fece1a"
"123.8a":
  gloss: "A sticker's power and toughness are the numbers printed on a sticker of that kind."
  hash: "6df7b75fb8"
"123.9":
  gloss: "An art sticker does nothing but be there."
  hash: "890cf0a89a"
