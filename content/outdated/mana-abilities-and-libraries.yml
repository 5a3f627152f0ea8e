format: 1
title: Mana abilities that touch a library
since: "2026"
summary: >-
  An activated ability is no longer a mana ability if its cost or its effect moves a card to or from a library, as
  drawing and milling do. It still makes mana, but it uses the stack, can be responded to, and can't be activated in
  the middle of casting a spell.
rulings:
  - ruling: n7bkcev9xc
    card: Chromatic Sphere
    rule: "605.1a"
    note: >-
      This ability draws a card, so it is no longer a mana ability. It uses the stack, and you must activate it and
      let it resolve before you start to cast the spell.
  - ruling: aer63ze3y8
    card: Millikin
    rule: "605.1a"
    note: >-
      Millikin's ability mills a card, so it is no longer a mana ability. It uses the stack, and you can't activate it
      while you cast a spell or activate another ability.
  - ruling: q6q9edptjz
    card: Deranged Assistant
    rule: "605.1a"
    note: >-
      Deranged Assistant's ability mills a card, so it is no longer a mana ability and you can't activate it while
      casting a spell. Activate it first, let it resolve, and then spend the mana.
  - ruling: dm7becnxup
    card: Charmed Pendant
    rule: "605.1a"
    note: >-
      Charmed Pendant's ability mills a card, so it is no longer a mana ability. It uses the stack, and players can
      respond before you get the mana.
  - ruling: pz63rv72c3
    card: Selvala, Explorer Returned
    rule: "605.1a"
    note: >-
      Selvala's parley ability has players draw, so it is no longer a mana ability. It uses the stack and can be
      responded to.
  - ruling: drk8j6h1cu
    card: Selvala, Explorer Returned
    rule: "605.1a"
    note: >-
      You can no longer activate Selvala's ability while casting a spell, because an ability that draws cards isn't a
      mana ability. Let it resolve first, and you will know how much mana you have.
  - ruling: jzc6wmdtf3
    card: Panglacial Wurm
    rule: "605.1a"
    note: >-
      You can no longer tap Millikin to pay for Panglacial Wurm during a search, because an ability that mills isn't a
      mana ability. You should still keep your library in order while you search.
  - ruling: csz8a5jnsz
    card: Illusionist's Bracers
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: qhe3vmhhjr
    card: Pygmy Hippo
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: syjuwwdyjb
    card: Kurkesh, Onakke Ancient
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: kf2y3vw82u
    card: Crackdown Construct
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: q2a3xg3pyh
    card: Disallow
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: b1czsnhcjz
    card: Kadena's Silencer
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: vrua1nkw24
    card: Midnight Arsonist
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: nbaq5zcyd5
    card: Moonsilver Key
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: qttp69mdyk
    card: Nimble Obstructionist
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: ma3cv6mv8a
    card: Overcharged Amalgam
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: n8e7h2vwrq
    card: Sublime Epiphany
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: rv5r5esqvh
    card: Tale's End
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
  - ruling: u95guhq8x3
    card: Voidslime
    rule: "605.1a"
    note: >-
      An activated ability whose cost or effect moves a card to or from a library is no longer a mana
      ability, even if it makes mana. Chromatic Sphere's and Millikin's abilities, for example, are ordinary ones that
      use the stack.
