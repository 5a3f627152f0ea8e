title: Linked Abilities
note: Choices, and what an object exiled or put onto the battlefield. All of its abilities that do so count as one.
