"601.2i":
  gloss: "A spell counts as cast once its costs are paid, and cast triggers trigger then."
  hash: "460aa27774"
