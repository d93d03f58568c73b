# $day is given when it is asked for, or when it is another day there.
time-now = It is { $time }{ $day ->
    [none] {""}
   *[other] {" "}on { $day }
}{ $place ->
    [none] {""}
   *[other] {" "}in { $place }
}.

date-today = { $place ->
    [none] It is { $day }.
   *[other] It is { $day } in { $place }.
}
date-other = { $past ->
    [yes] That was { $day }.
   *[no] That is { $day }.
}
date-run = { $past ->
    [yes] That was { $first } to { $last }.
   *[no] That is { $first } to { $last }.
}
week-now = It is week { $week }.
week-of = { $day } is in week { $week }.

# A count of days, and from a fortnight on, of weeks too.
days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
days-and-weeks = { $exactly ->
    [yes] { $days } days, or { $weeks } weeks
   *[no] { $days } days, or about { $weeks } weeks
}
is-today = { $day } is today.
is-ahead = { $day } is in { $count }.
was-ago = { $day } was { $count } ago.
between = From { $start } to { $end } is { $count }.

converted = { $days ->
    [same] { $given } is { $time } { $where }.
    [next] { $given } is { $time } the next day { $where }.
   *[previous] { $given } is { $time } the day before { $where }.
}
time-there = { $time } { $where }
here = here
in-place = in { $place }

unknown-place = I do not know where { $place } is. Try a larger city near it.
no-day = I could not read "{ $words }" as a day. Say something like "next Friday" or "March 3".
no-time = I could not read "{ $words }" as a time. Say something like "3 pm".
needs-place = I need a place too. Say something like "3 pm Eastern in London".
