title: Illustration
