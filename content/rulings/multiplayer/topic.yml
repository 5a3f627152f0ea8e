title: Multiplayer and teams
description: Games with three or more players, what happens when one leaves, and Two-Headed Giant.
order: 145
