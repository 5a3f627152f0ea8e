title: Counters
description: Energy, proliferate, explore, persist and the other mechanics that keep count on players and permanents.
order: 80
