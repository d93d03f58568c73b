# What voiced says about a request that it was unsure of, or cannot carry out.
