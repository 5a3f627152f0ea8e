"109.2":
  gloss: "A bare type, such as \"creature\", means a permanent on the battlefield."
  hash: "d7d7af7e88"
"109.2a":
  gloss: "\"Card\" with a zone's name means a card in that zone."
  hash: "98d5c9c64a"
"109.5":
  gloss: "\"You\" on an object means its controller."
  hash: "328cd68b06"
