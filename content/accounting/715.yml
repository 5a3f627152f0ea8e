title: Saga Cards
