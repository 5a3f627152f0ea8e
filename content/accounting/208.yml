title: Power/Toughness
