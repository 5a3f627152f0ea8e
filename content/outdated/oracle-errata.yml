format: 1
title: Cards whose wording has changed
summary: >-
  A card does what its current Oracle text says. These rulings describe an earlier wording that worked differently.
rulings:
  - ruling: x2cq8kntax
    card: Stone Calendar
    rule: "601.2f"
    note: >-
      Stone Calendar's cost reduction is no longer optional. It applies to every spell that you cast.
  - ruling: dvjsrqsjhf
    card: Flash Foliage
    rule: "506.8b"
    note: >-
      Flash Foliage can now be cast only after blockers are declared, not as soon as attackers are. What this ruling
      says about casting it after combat damage still holds.
  - ruling: zqa7kw1kp5
    card: Conjurer's Ban
    rule: "707.12"
    note: >-
      Conjurer's Ban now stops spells with the chosen name, not just cards. A copy of a card with that name can't be
      cast either.
  - ruling: afsbk88um7
    card: Firestorm
    rule: "115.4"
    note: >-
      Firestorm can now target planeswalkers and battles as well as creatures and players. You still need X different
      targets, and each is dealt X damage.
  - ruling: ezedpjrvrm
    card: Mantle of the Ancients
    rule: "301.5e"
    note: >-
      Mantle of the Ancients no longer asks that its targets fit the enchanted creature. An Equipment that can't be
      attached to it returns unattached. An Aura that can't still stays in the graveyard.
