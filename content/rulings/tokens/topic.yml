title: Tokens
description: Food, Clues, Roles, Armies and the other tokens that the rules define.
order: 85
