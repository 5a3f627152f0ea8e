"610.3":
  gloss: "What is moved \"until\" an event comes back immediately after it."
  hash: "1b234a3223"
"610.3b":
  gloss: "If the \"until\" event came before the trigger resolved, nothing moves."
  hash: "c7d6bc7008"
