title: Color Indicator
