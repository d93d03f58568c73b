# What voiced says about a request that it was unsure of, or cannot carry out.

proposal = { $values ->
    [none] { $tool }. Shall I?
   *[other] { $tool }: { $values }. Shall I?
}
cannot-wait = I can't wait for that to finish, so the next part would happen now. { $question }
cannot-do-part = I can't do the part "{ $words }". Without it: { $question }
what-is = What is the { $name }?
offer = { $question }: { $options }?
which = Which { $name }
unknown-value = I don't know "{ $words }".
only-choice = Do you mean { $name }?
not-understood = I did not catch that, so I did nothing.
left-the-rest = I left the rest of your request.
cannot-do-the-rest = I can't do the rest: "{ $words }".
done = Done.

cannot-do = I can't do that.
cannot-see = I don't know, and I can't look that up.
cannot-solve = I can't work that out.
only-a-remark = I took that as a remark, and changed nothing.
kept = Okay, I have changed nothing.
nothing-to-change = I am not sure what to change. Say the whole request.
nearest-ability = The nearest thing that you can ask is "{ $example }".
plugin-could = A plugin could add it.
try-other-words = If a skill should cover it, try other words.
who-i-am = { $name ->
    [none] I am a voice assistant that runs on this computer. You can talk to me, or type.
   *[other] I am { $name }, a voice assistant that runs on this computer. You can talk to me, or type.
}
# What a tool with no examples is taken to be asked with.
can-you = can you { $words }
please = please { $words }
all-the-things = all the { $kind }s
the-thing = the { $kind }
