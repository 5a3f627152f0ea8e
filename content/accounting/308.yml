title: Kindreds
nothing to show:
  308.3: It is about old printings. The engine reads the Oracle type line.
