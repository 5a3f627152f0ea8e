title: Planeswalkers
