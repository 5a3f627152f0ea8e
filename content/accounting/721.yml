title: Omen Cards
