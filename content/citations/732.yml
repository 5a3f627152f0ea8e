"732.1":
  gloss: "It is neither day nor night until something makes it one."
  hash: "62e354c89f"
"732.2":
  gloss: "Each untap step checks the previous turn to see whether day or night changes."
  hash: "c84f10184f"
"732.2a":
  gloss: "Day becomes night after a turn whose player cast nothing."
  hash: "fca6f9ef06"
"732.2b":
  gloss: "Night becomes day after a turn whose player cast two spells."
  hash: "69f9d8acc7"
