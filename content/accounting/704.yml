title: State-Based Actions
note: All but those of the casual variants.
