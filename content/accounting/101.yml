title: The Magic Golden Rules
note: Where several players each may do a list of things, all decide first, but then each does the whole list in turn.
