title: Graveyard
