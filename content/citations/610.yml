"610.3":
  gloss: "What is moved \"until\" an event comes back immediately after it."
  hash: "1b234a3223"
"610.3b":
  gloss: "If the \"until\" event came before the trigger resolved, nothing moves."
  hash: "c7d6bc7008"
"610.4":
  gloss: "A permanent that phases out until something happens phases in as soon as it does."
  hash: "0f1b04021c"
"610.4c":
  gloss: "If the awaited event came after the trigger but before it resolved, nothing phases out."
  hash: "78c8b69813"
