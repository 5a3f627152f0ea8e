"607.2a":
  gloss: '"The exiled card" means what the same object''s exiling ability exiled.'
  hash: "89b00cbb72"
