title: Rad Counters
note: The engine plays none of this section.
