title: Library
