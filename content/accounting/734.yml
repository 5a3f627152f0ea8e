title: Handling Illegal Actions
