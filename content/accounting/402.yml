title: Hand
