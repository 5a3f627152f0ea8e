title: Type Line
not counted:
  205.3n, 205.3r, 205.4h: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  205.1: It says where the type line is printed.
  205.2a: It only lists the card types, and each has its own section.
  205.3f: It is about old printings. The engine reads the Oracle type line.
