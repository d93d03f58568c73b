"""What this skill hears and says, with a folder for each language."""

from voiced import Locale

locale = Locale[None](__name__)
say = locale.say
