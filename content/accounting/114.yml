title: Emblems
