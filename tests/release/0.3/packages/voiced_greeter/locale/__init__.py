"""This plugin's words. To add a language, copy `de` to a folder named by its code, and translate it."""

from voiced import Locale

say = Locale(__name__).say
