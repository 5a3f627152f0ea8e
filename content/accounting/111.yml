title: Tokens
note: Most predefined tokens.
