title: Layers
description: How effects that change types, abilities, power and toughness combine, from Blood Moon to Humility.
order: 110
