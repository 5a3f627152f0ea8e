title: Free-for-All Variant
