title: Prototype Cards
