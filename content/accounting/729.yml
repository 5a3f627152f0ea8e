title: Rad Counters
