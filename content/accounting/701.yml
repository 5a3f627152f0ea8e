title: Keyword Actions
note: The common actions; a card with any other is refused.
