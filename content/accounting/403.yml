title: Battlefield
