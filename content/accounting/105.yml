title: Colors
