title: Type Line
note: Not the card types of the casual variants.
