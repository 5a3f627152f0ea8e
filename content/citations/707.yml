"707.2":
  gloss: "A copy takes the printed values, as changed by other copy effects, and nothing else."
  hash: "8fc82461aa"
"707.2b":
  gloss: "A copy doesn't follow later changes to the original."
  hash: "840aae06f7"
"707.3":
  gloss: "Copying a copy gives what it copied."
  hash: "d27dd10562"
"707.4":
  gloss: "A permanent that changes what it copies neither leaves nor enters, and keeps other effects."
  hash: "823d2e08ae"
"707.5":
  gloss: "What enters as a copy has the original's entering abilities."
  hash: "64951b6834"
"707.6":
  gloss: "Choices made for the original aren't copied."
  hash: "eaf8c5b90c"
"707.8":
  gloss: "A copy of a double-faced permanent takes the face that is showing."
  hash: "f7583441c6"
"707.8a":
  gloss: "A token created as a copy of a double-faced card or permanent has both faces."
  hash: "7e5604863c"
"707.9a":
  gloss: "An ability that a copy effect adds is copiable."
  hash: "f1b27fbd3d"
"707.9b":
  gloss: "An exception in a copy effect becomes part of what can be copied."
  hash: "3cf9248402"
"707.9c":
  gloss: "A copy effect may leave a characteristic as it was."
  hash: "5b7ea5057f"
"707.9d":
  gloss: "An exception that sets a value leaves out the ability that defined it."
  hash: "c9a8ba4172"
"707.9e":
  gloss: "A later copy effect cancels the extra effects of an earlier one."
  hash: "a19563b47e"
"707.9f":
  gloss: "A conditional exception looks at what the copy would be."
  hash: "1c5a5e7b25"
"707.10":
  gloss: "A copy of a spell keeps its choices, and isn't cast."
  hash: "1f47652455"
"707.10a":
  gloss: "A copy in the wrong zone stops existing."
  hash: "8a28c939fd"
"707.10b":
  gloss: "A copied ability keeps the original's source."
  hash: "f84c5682ef"
"707.10c":
  gloss: "Choosing new targets for a copy: any may stay, but a changed one must be legal."
  hash: "836f06cadb"
"707.10d":
  gloss: "Copies made for each possible target go on the stack in the order that their controller picks."
  hash: "507078d9e0"
"707.10e":
  gloss: "A copy that is given its target isn't made if that target is illegal."
  hash: "1439318fee"
"707.10f":
  gloss: "A copied permanent spell resolves into a token."
  hash: "0a18633d79"
"707.10g":
  gloss: "A copy of a double-faced permanent spell has both faces, and so does the token it becomes."
  hash: "dc28562a24"
"707.12":
  gloss: "A copy of a card can be made in its zone and cast from there."
  hash: "57202b613b"
