title: Drawing a Card
note: No drawing from outside the library.
