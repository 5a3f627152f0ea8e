title: Main Phase
