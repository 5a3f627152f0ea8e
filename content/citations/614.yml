"614.1":
  gloss: "Replacement effects watch for an event and change it as it is about to happen."
  hash: "722148e83d"
"614.1a":
  gloss: "\"Instead\" marks a replacement effect."
  hash: "6d6d776cd9"
"614.1c":
  gloss: "\"Enters with\", \"enters as\" and \"as this enters\" are replacement effects."
  hash: "c5f73b3f9d"
"614.1d":
  gloss: "Effects such as \"enters tapped\" are replacement effects."
  hash: "5721dfeae9"
"614.3":
  gloss: "A replacement effect from a spell lasts until it is used or expires."
  hash: "09b7064399"
"614.4":
  gloss: "A replacement effect has to be there before the event."
  hash: "67096c5ce8"
"614.5":
  gloss: "A replacement effect gets one chance at an event."
  hash: "826c54c1b4"
"614.6":
  gloss: "A replaced event never happens."
  hash: "62e8f4e217"
"614.7a":
  gloss: "Zero damage is no damage, so nothing can add to it."
  hash: "df5197e3b9"
"614.8":
  gloss: "Regeneration replaces being destroyed."
  hash: "8ad5a8735c"
"614.9":
  gloss: "Redirected damage needs its new recipient to still be there."
  hash: "ea7645c243"
"614.10":
  gloss: "Skipping is a replacement effect."
  hash: "2366385604"
"614.10a":
  gloss: "What was due in a skipped step doesn't happen, and skips add up."
  hash: "2225b2f27b"
"614.11":
  gloss: "A draw can be replaced even with an empty library."
  hash: "e4ff1ead18"
"614.11a":
  gloss: "One replaced draw is finished before the next draw."
  hash: "dcbcaf9d7a"
"614.12":
  gloss: "Effects on how a permanent enters look at it as it would be on the battlefield."
  hash: "5a27292275"
"614.12a":
  gloss: "Choices about entering are made before the permanent enters."
  hash: "fda5ac9481"
"614.16":
  gloss: "Doublers of what \"an effect\" would do also apply to tokens and counters from other replacement effects."
  hash: "378e81d592"
"614.17b":
  gloss: "You can't pay a cost with something that can't happen."
  hash: "82d1e81af0"
"614.17c":
  gloss: "An event that can't happen can't be changed by other objects' replacement effects."
  hash: "2927560bff"
"614.17d":
  gloss: "How \"can't\" effects apply to entering the battlefield."
  hash: "11351ee48d"
