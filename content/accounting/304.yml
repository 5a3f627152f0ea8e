title: Instants
