title: Color Indicator
nothing to show:
  204.1: It says where the indicator is printed.
