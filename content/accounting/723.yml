title: Preparation Cards
note: Only where the compiler reads the whole card.
