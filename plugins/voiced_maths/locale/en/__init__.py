"""The maths skill in English."""
