title: Cards
not counted:
  108.3a: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  108.1: It says where a card's wording comes from. The engine reads that same Oracle text.
  108.2a: It describes the physical cards.
  108.6: It only points to another section.
