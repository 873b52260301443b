"""Whatever Tiled writes, handed on as plain data.

`reader` turns the files into a `model.TiledMap`. From that, `terrain` and `roles` find what it
means, and `picture` how it looks.
"""
