title: Keyword abilities
description: Morph, manifest, cycling, bestow, unearth and other keywords with more rules than their reminder text has room for.
order: 130
