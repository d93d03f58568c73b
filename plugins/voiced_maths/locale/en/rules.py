"""How sums, bills, bases and units are said in English."""

from voiced_maths.locale.en.bills import read_bill
from voiced_maths.locale.en.numbers import read_number
from voiced_maths.locale.en.sums import in_symbols
from voiced_maths.locale.en.units import as_fluid, for_pint, inflected, is_unit, read_measure, read_units
from voiced_maths.rules.bases import read_conversion

__all__ = [
    "as_fluid", "for_pint", "in_symbols", "inflected", "is_unit", "read_bill", "read_conversion", "read_measure",
    "read_number", "read_units",
]  # fmt: skip
