title: Tokens
