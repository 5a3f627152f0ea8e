title: Objects
