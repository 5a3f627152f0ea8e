"615.1":
  gloss: "Prevention effects stop damage as it would be dealt."
  hash: "99906f8ed1"
"615.6":
  gloss: "Prevented damage is never dealt."
  hash: "b0077e4bdb"
"615.7":
  gloss: "A shield of so much damage is used up point by point."
  hash: "697eda851b"
"615.8":
  gloss: "A \"next time\" shield stops one whole instance of damage."
  hash: "ccb7aa095f"
"615.10":
  gloss: "A static ability's prevention works afresh on each source's damage."
  hash: "214f491105"
"615.12":
  gloss: "Prevention does nothing to damage that can't be prevented."
  hash: "d6b7791acb"
