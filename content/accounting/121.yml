title: Drawing a Card
