title: Starting and ending a game
description: Who goes first, mulligans, deck sizes, and the ways to win, lose or draw.
order: 1
