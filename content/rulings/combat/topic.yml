title: Combat mechanics
description: Goad, the monarch, crew, saddle and the other abilities that change who must or may fight.
order: 50
