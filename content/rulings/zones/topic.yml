title: Zones and control
description: Exile, blinking, new objects, last known information and permanents that change hands.
order: 70
