title: Split Cards
note: With fuse and Rooms. A Room can't be copied with exceptions.
