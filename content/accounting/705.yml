title: Flipping a Coin
