"""The maths skill in French."""
