moment = { $day } um { $time }
planned = Ich führe „{ $request }“ { $moment } aus.
until = Ich mache das { $moment } wieder rückgängig.
waiting = { $is_an_end ->
    [yes] „{ $request }“ endet { $moment }.
   *[no] „{ $request }“ ist für { $moment } geplant.
}
option = { $request }, { $moment }
cancelled = { $is_an_end ->
    [yes] Ich mache „{ $request }“ nicht mehr rückgängig.
   *[no] Ich habe „{ $request }“ für { $moment } gestrichen.
}
cancel-one = { $is_an_end ->
    [yes] Soll ich das Ende von „{ $request }“ streichen?
   *[no] Soll ich „{ $request }“ für { $moment } streichen?
}
cancel-all = Soll ich alle { $count } geplanten Aktionen streichen?
which-plan = Welche
none-cancelled = Ich habe nichts gestrichen.
missed = { $is_an_end ->
    [yes] Ich lief { $moment } nicht und habe „{ $request }“ deshalb nicht rückgängig gemacht.
   *[no] Ich lief { $moment } nicht und habe „{ $request }“ deshalb nicht ausgeführt.
}
failed = { $is_an_end ->
    [yes] Ich konnte „{ $request }“ nicht rückgängig machen. { $reason }
   *[no] Ich konnte „{ $request }“ nicht ausführen. { $reason }
}
no-plans = Für später ist nichts geplant.
no-such-plan = So etwas ist nicht geplant.
too-late = Das steht nicht mehr an.
how-long = Für wie lange?
no-length = Ich habe die Dauer nicht verstanden und nichts getan.
cannot-be-undone = Das könnte ich danach nicht rückgängig machen, also habe ich nichts getan.
nothing-to-end = Das hat nichts geändert, also mache ich später auch nichts rückgängig.
too-many = Ich kann mir { $count } geplante Aktionen merken. Streich erst eine.
too-far = Nenn mir eine Zeit innerhalb des nächsten Jahres.
one-time-only = Nenn mir nur eine Zeit.
only-while-running = Das geschieht nur, solange voiced läuft.
