title: Counters
description: How counters stay, leave and cancel, and energy, proliferate, persist and the other mechanics that use them.
order: 80
