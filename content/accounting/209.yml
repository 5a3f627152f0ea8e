title: Loyalty
