"""Take the hints off the thinnest glyphs of the text faces, in place.

The hints round both edges of a dash to one row of pixels at some sizes, and a minus then vanishes.
"""

from fontTools.ttLib import TTFont

from game import paths

THIN = "_-−–—―^`"

if __name__ == "__main__":
    for path in sorted((paths.ASSETS / "fonts").glob("BIZUDPGothic-*.ttf")):
        font = TTFont(path, recalcTimestamp=False, recalcBBoxes=False)
        for character in THIN:
            font["glyf"][font.getBestCmap()[ord(character)]].removeHinting()
        font.save(path)
