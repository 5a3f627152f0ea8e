title: The Magic Golden Rules
