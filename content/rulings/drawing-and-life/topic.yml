title: Drawing, life and poison
description: Drawing, discarding, milling and searching, running out of cards, and gaining, losing and paying life.
order: 9.5
