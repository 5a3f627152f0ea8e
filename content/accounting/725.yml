title: Ending Turns and Phases
