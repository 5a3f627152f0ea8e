title: Numbers and Symbols
note: No Y, and no symbols of the casual variants.
