title: Rolling a Die
note: One die, with a table of results.
