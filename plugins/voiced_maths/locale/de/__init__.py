"""The maths skill in German."""
