title: Class Cards
