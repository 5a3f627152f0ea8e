title: Day and Night
