title: Counters
