title: Battles
