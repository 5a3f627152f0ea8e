title: Exile
