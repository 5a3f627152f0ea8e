title: Counters
note: No rad counters.
