title: Sorceries
