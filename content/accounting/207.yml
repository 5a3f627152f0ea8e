title: Text Box
not counted:
  207.4: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  207.1: It says where the text box is printed.
  207.2b, 207.3: It is decoration, which isn't part of a card's Oracle text.
absent:
  207.5: Cryptic Spires is refused.
