title: Stack
