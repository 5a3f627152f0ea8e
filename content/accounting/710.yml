title: Flip Cards
