title: Auras, Equipment and Vehicles
description: Enchanting, equipping and crewing, and what happens when the creature goes away.
order: 8
