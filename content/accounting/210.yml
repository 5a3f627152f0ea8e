title: Defense
