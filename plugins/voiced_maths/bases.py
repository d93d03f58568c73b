"""Whole numbers in binary, octal, decimal and hexadecimal."""

from voiced import Context, VoicedError
from voiced_maths.locale import say
from voiced_maths.numbers import sentence
from voiced_maths.readings import Conversion

FORMATS = {2: "b", 8: "o", 16: "X"}


def convert(context: Context, conversion: Conversion) -> str:
    digits, source, target = conversion
    try:
        value = int(digits, source)
    except ValueError:
        raise VoicedError(say("not-in-base", digits=digits.upper(), base=say("base", base=source))) from None
    context.mention(value)
    if target == 10:
        return sentence(say("from-base", base=say("base", base=source), digits=digits.upper(), value=value))
    return say("into-base", digits=f"{value:{FORMATS[target]}}", base=say("base", base=target), value=value)
