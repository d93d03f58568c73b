moment = { $day } at { $time }
planned = I will do "{ $request }" { $moment }.
until = I will undo that { $moment }.
waiting = { $is_an_end ->
    [yes] "{ $request }" ends { $moment }.
   *[no] "{ $request }" is planned for { $moment }.
}
option = { $request }, { $moment }
cancelled = { $is_an_end ->
    [yes] I will no longer undo "{ $request }".
   *[no] I cancelled "{ $request }" for { $moment }.
}
cancel-one = { $is_an_end ->
    [yes] Cancel the end of "{ $request }"?
   *[no] Cancel "{ $request }" for { $moment }?
}
cancel-all = Cancel all { $count } plans?
which-plan = Which one
none-cancelled = I cancelled nothing.
missed = { $is_an_end ->
    [yes] I was not running { $moment }, so I did not undo "{ $request }".
   *[no] I was not running { $moment }, so I did not do "{ $request }".
}
failed = { $is_an_end ->
    [yes] I could not undo "{ $request }". { $reason }
   *[no] I could not do "{ $request }". { $reason }
}
no-plans = Nothing is planned for later.
no-such-plan = Nothing like that is planned.
too-late = That is no longer waiting.
how-long = For how long?
no-length = I did not catch for how long, so I did nothing.
cannot-be-undone = I could not undo that afterwards, so I did nothing.
nothing-to-end = That changed nothing, so I will undo nothing later.
too-many = I can keep { $count } plans. Cancel one first.
too-far = Give a time within the next year.
one-time-only = Give just one time.
only-while-running = That happens only while voiced is running.
