"101.1":
  gloss: "A card's text beats the general rules where they conflict."
  hash: "7e1e0e9844"
"101.2":
  gloss: "\"Can't\" wins over \"can\"."
  hash: "2ed3403442"
"101.2a":
  gloss: "Gaining and losing abilities isn't settled by \"can't\" winning."
  hash: "60c75f664f"
"101.3":
  gloss: "The impossible part of an instruction is skipped."
  hash: "1ce2a7d469"
"101.4":
  gloss: "Players choose in turn order, then act at once."
  hash: "e26f335e43"
"101.4b":
  gloss: "Later choosers know what the earlier ones picked."
  hash: "4381ca2d7a"
