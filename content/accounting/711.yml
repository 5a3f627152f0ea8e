title: Leveler Cards
