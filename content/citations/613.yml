"613.1":
  gloss: "Characteristics start as printed and go through the layers."
  hash: "25d034fbe2"
"613.1a":
  gloss: "Layer 1 is for copying."
  hash: "558db915f6"
"613.1b":
  gloss: "Layer 2 is for control."
  hash: "1cacfecd3e"
"613.1c":
  gloss: "Layer 3 is for text."
  hash: "30bcb0a281"
"613.1d":
  gloss: "Layer 4 is for types."
  hash: "836e83eda0"
"613.1e":
  gloss: "Layer 5 is for color."
  hash: "af199504f2"
"613.1f":
  gloss: "Layer 6 is for gaining and losing abilities."
  hash: "c31f96725c"
"613.2":
  gloss: "Layer 1 applies copying and merging first, then being face down."
  hash: "548894f3ac"
"613.2a":
  gloss: "Copying and merging come first in layer 1."
  hash: "e18261a05d"
"613.2b":
  gloss: "Being face down comes second in layer 1."
  hash: "8c42f5a170"
"613.3":
  gloss: "Within most layers, characteristic-defining abilities apply first."
  hash: "0ddbcaa662"
"613.4":
  gloss: "Power and toughness are worked out in four sublayers."
  hash: "19009a558b"
"613.4a":
  gloss: "Layer 7a is for abilities that define power and toughness."
  hash: "eaed9629a8"
"613.4b":
  gloss: "Layer 7b is for setting power and toughness."
  hash: "50ee234c55"
"613.4c":
  gloss: "Layer 7c is for bonuses, penalties and counters."
  hash: "4944b9995b"
"613.4d":
  gloss: "Layer 7d is for switching power and toughness."
  hash: "3cb4cf50d9"
"613.5":
  gloss: "The layers are always up to date."
  hash: "b82cf4fe89"
"613.6":
  gloss: "An effect that has started in one layer goes on through later ones, even if its ability is removed."
  hash: "b24d32859a"
"613.7":
  gloss: "Within a layer, older effects normally apply first."
  hash: "1486e2cd8f"
"613.7a":
  gloss: "A static ability's effect dates from its object, or from when the ability was granted if that is later."
  hash: "5ee2a2841b"
"613.7b":
  gloss: "An effect from a resolving spell or ability is dated when it is created."
  hash: "345fb9cc95"
"613.7c":
  gloss: "Counters of one kind share the timestamp of the newest."
  hash: "dbab1911b3"
"613.7e":
  gloss: "Attaching an Aura or Equipment renews its timestamp."
  hash: "142bf624da"
"613.7f":
  gloss: "Turning face up or down renews a timestamp."
  hash: "d429f46898"
"613.7g":
  gloss: "Transforming renews a timestamp."
  hash: "e6ec5a901c"
"613.7k":
  gloss: "A sticker is dated when it is placed, and stickers keep their order across zones."
  hash: "f13fb640cb"
"613.7m":
  gloss: "Players order the timestamps of their objects that get one together."
  hash: "637f5f218c"
"613.7n":
  gloss: "A permanent's own static effects are earlier than those it enters with."
  hash: "18ab0bca02"
"613.8a":
  gloss: "What it means for one effect to depend on another in its layer."
  hash: "1c48117627"
"613.8b":
  gloss: "A dependent effect waits for those that it depends on."
  hash: "62775b13dd"
"613.8c":
  gloss: "Dependencies are worked out again after each effect."
  hash: "cbc9da5423"
"613.10":
  gloss: "Effects on players apply once objects have been worked out."
  hash: "7128ede4f9"
"613.11":
  gloss: "Effects on the rules of the game apply last."
  hash: "77e4b2fadc"
