title: Kindreds
