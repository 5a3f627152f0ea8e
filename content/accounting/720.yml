title: Case Cards
