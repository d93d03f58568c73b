"""The maths skill in Spanish."""
