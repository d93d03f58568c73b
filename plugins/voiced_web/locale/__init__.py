"""The web skill's words, in a folder for each language."""

from voiced import Locale

locale = Locale[None](__name__)
say = locale.say
