# What voiced says in a turn, when neither a model nor a tool has the words.

left-alone = Okay, I won't.
done = Done.
