"""Rules for any language, worked from the tables in its `words.toml`. The German one says what each is for."""

from voiced_maths.rules.bases import read_conversion
from voiced_maths.rules.bills import read_bill
from voiced_maths.rules.numbers import read_number
from voiced_maths.rules.sums import in_symbols
from voiced_maths.rules.units import as_fluid, for_pint, inflected, is_unit, read_measure, read_units

__all__ = [
    "as_fluid", "for_pint", "in_symbols", "inflected", "is_unit", "read_bill", "read_conversion", "read_measure",
    "read_number", "read_units",
]  # fmt: skip
