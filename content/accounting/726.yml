title: The Monarch
