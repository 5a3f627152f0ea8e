title: Un-cards
description: Stickers, tickets, and counters that come out of your pockets.
order: 160
