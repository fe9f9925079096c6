"""Views to images. All art is drawn by this code; the font is the only outside file.

Every `draw_…` function is pure and safe to call from any thread or process. Sprites and backgrounds
are cached and shared, so nothing may paint on one: copy it first.

Discord shows a picture about 360 pixels wide on a phone, under half its size, so anything that
a player must read is lettered at about 21 pixels or more.
"""
