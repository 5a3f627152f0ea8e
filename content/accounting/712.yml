title: Double-Faced Cards
