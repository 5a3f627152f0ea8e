title: Station Cards
note: Only where the compiler reads the whole card.
