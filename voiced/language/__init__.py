"""What a language must provide, and the language of the turn that is under way. It holds no word of any language."""

from voiced.language.language import Language, choose, current, folders, load, speaking
from voiced.language.messages import say

__all__ = ["Language", "choose", "current", "folders", "load", "say", "speaking"]
