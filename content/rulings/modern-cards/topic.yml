title: Modern staples
description: Orcish Bowmasters, The One Ring, Urza's Saga and the other cards that Modern players call a judge for.
order: 154
