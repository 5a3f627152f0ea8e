title: Mechanics, with any card
description: The rulings that all the cards of a mechanic share. On a card's own page, these games are played with that card.
order: 900
