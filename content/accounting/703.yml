title: Turn-Based Actions
