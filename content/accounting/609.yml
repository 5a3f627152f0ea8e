title: Effects
