title: Copying Objects
note: No copies of melded or merged permanents.
