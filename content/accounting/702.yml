title: Keyword Abilities
note: About 150 keywords; a card with any other is refused.
