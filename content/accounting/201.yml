title: Name
note: No interchangeable names.
