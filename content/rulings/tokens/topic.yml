title: Tokens
description: How tokens come and go, and Treasure, Food, Clues, Roles and the others that the rules define.
order: 85
