title: The turn
description: The steps of a turn, what you can do in each, and when things wear off.
order: 2
