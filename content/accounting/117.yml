title: Timing and Priority
