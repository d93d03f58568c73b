### $when is a time as it stands in a sentence, "on Friday at 3 PM". $bare is the same without "on".
### The first letter of a reply is made a capital.

## Events and times

event-called = the { $name } event
untitled = an untitled event
declined = { $title } (declined)
event-when = { $title } { $when }

on-day = on { $day }
day-at-time = { $day } at { $time }
part-of-today = { $part ->
    [night] tonight
   *[other] this { $part }
}
part-of-day = { $day } { $part }
now = now
later-today = later today
week = { $ahead ->
    [-1] last week
    [1] next week
   *[0] this week
}
weekend = { $ahead ->
    [-1] last weekend
    [1] next weekend
   *[0] this weekend
}
month = { $ahead ->
    [-1] last month
    [1] next month
   *[0] this month
}
next-days = in the next { $count } days
from-day-to-day = from { $first } to { $last }
from-time-to-time = { $when } until { $end }
part-from-time = { $day } { $side } { $time }
others = { $count } others
unknown-time = I do not know when "{ $said }" is. Say a day, such as "Friday" or "March 5th".

## What is on

nothing-on = You have nothing on { $bare }.
you-have = { $when } you have { $events }.
more-events = After that there { $count ->
    [one] is 1 more.
   *[other] are { $count } more.
}
listed-all-day = { $title } all day
listed-until = { $title } until { $end }
listed-at = { $title } at { $time }
listed-at-until = { $title } at { $time } until { $end }

ask-look-up = Look up { $name } in your calendar?
ask-look-up-next = Look up your next event?
no-next-event = I found nothing { $when }.
no-next-event-like = I found nothing like { $name } { $when }.
coming-year = in the coming year
event-is = { $title } is { $begun ->
    [yes] on now
   *[no] { $when }
}{ $until ->
    [none] {""}
   *[other] , until { $until }
}{ $has_place ->
    [yes] , at { $place }.
   *[no] .
}

event-place = { $kind ->
    [place] { $event } is at { $place }.
    [both] { $event } is at { $place }, and online at { $host }.
    [online] { $event } is online, at { $host }.
   *[unknown] Your calendar gives no place for { $event }.
}
guests = { $event }.
no-guests = Your calendar lists nobody else for { $event }.
guests-coming = { $names } { $count ->
    [one] is
   *[other] are
} coming.
guests-maybe = { $names } may come.
guests-invited = { $names } { $count ->
    [one] has
   *[other] have
} not answered.
guests-declined = { $names } declined.

gap = { $day ->
    [none] {""}
   *[other] { $day }{" "}
}from { $start } to { $end }
# Words that a request could hold in place of "it".
gap-called = { $day } from { $start } to { $end }
free-at = You are free { $times }.
no-gap = You have no gap of { $length } { $when }{ $events ->
    [none] .
   *[other] , as you have { $events } all day.
}
next-gap = The next is { $times }.

free = You are free { $when }.
free-though = You are free { $when }, though you have { $events }.
busy = You are busy: { $when } you have { $events }.
starts-soon = { $title } starts at { $time }.

## Changes

only-readable = I can only read your calendars. To change one, I need it as a file or over CalDAV.
event-only-readable = { $title } is on a calendar that I can only read.
needs-time = { $when } is not enough to go on. Ask again with a time.
too-often = I cannot add an event that repeats { $repeats }.
two-lengths = That gives it two lengths: { $one } and { $other }. Ask again with one.
new-event = { $title } { $when }{ $lasts ->
    [until] {" "}until { $end }
    [days] { $days ->
        [one] , all day
       *[other] , for { $days } days
    }
   *[hour] {""}
}{ $repeats ->
    [none] {""}
   *[other] , and { $repeats }
}
ask-add = Add { $event }?
added = I added { $event }.
undid-add = I took { $title } off your calendar again.

not-found = I found nothing on your calendar{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
not-found-like = I found nothing like { $name } on your calendar{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
several-fit = There are { $count }: { $events }. Ask again with its name or its time.

ask-cancel = Cancel { $title } { $when }{ $repeats ->
    [yes] , just that once?
   *[no] ?
}
cancelled = I cancelled { $title } { $when }.
undid-cancel = I put { $title } { $when } back.

clashes = That clashes with { $events }.

ask-cancel-all = Cancel { $count ->
    [one] { $events }
   *[other] these { $count }: { $events }
}{ $repeats ->
    [yes] , and no other repeats?
   *[no] ?
}
cancelled-all = I cancelled { $events }.
not-cancelled = I could not cancel { $title }: { $reason }
not-put-back = I could not put { $title } back: { $reason }
nothing-to-cancel = You have no meetings to cancel { $when }.
cancel-all-when = Ask again with a day or a time, such as "tomorrow" or "this afternoon".
too-many-to-cancel = That is { $count } events, and I cancel at most { $most } at once. Ask for fewer days.

needs-destination = I need a day or a time to move it to, such as "Friday at 3", and not "{ $said }".
only-organiser-moves = You are a guest at { $title }, and only its organiser can move it.
moves-only-yours = You are a guest, so it moves only in your own calendar.
ask-move = Move { $title } { $when } to { $to }{ $repeats ->
    [yes] , just that once?
   *[no] ?
}
moved = I moved { $title } to { $to }.
undid-move = I moved { $title } back to { $bare }.

calendar-gone = The calendar { $name } is no longer set up.
calendar-left-alone = That calendar is cut short or damaged, so I left it alone. Export it again.
event-left-alone = I cannot read all of { $title }, so I left it alone. Change it in your calendar.
changed-elsewhere = That event has been changed elsewhere, so I left it alone. Ask again.

## Who is emailed

mail-to = { $to ->
    [organiser] its organiser
    [guests] { $count ->
        [one] its guest
       *[other] its { $count } guests
    }
   *[others] the others in it
}
mail-told = { mail-to }{ $declines ->
    [yes] {" "}that you decline
   *[no] {""}
}
mail-warning = { $sure ->
    [yes] This will email { mail-told }, and so will undoing it.
   *[no] This may email { mail-told }, and so may undoing it.
}
mails-warning = { $sure ->
    [yes] This will email the people in { $count } of these, and so will undoing it.
   *[no] This may email the people in { $count } of these, and so may undoing it.
}
mails-report = That { $sure ->
    [yes] emails
   *[no] may email
} the people in { $count } of them{ $again ->
    [yes] {" "}again.
   *[no] .
}
mail-report = That { $sure ->
    [yes] emails
   *[no] may email
} { mail-to }{ $again ->
    [yes] {" "}again.
   *[no] .
}

## Joining a meeting

no-meeting = No meeting is on, or within the hour.
no-link = { $title } has no link.
ask-link = The link of { $title } leads to { $host }. Shall I use it?

## What could not be read. $calendar is a file's name, or else calendar-at.

calendar-at = at { $host }
still-loading = I am still loading the calendar { $calendar }. Ask again in a moment.
slow = The calendar { $calendar } is slow to answer.
from-copy = This is from my copy, which is { $recent ->
    [yes] under a minute
   *[no] { $age }
} old.
unreachable = I cannot reach the calendar { $calendar }.
unreadable = I cannot read the calendar { $calendar } ({ $reason }).
unwritable = I cannot write to the calendar { $calendar }: { $reason }.
came-cut-short = The calendar { $calendar } came cut short.
server-error = The calendar { $calendar } answered with the error { $status }.
change-refused = The calendar { $calendar } refused the change, with the error { $status }.
gap-damaged = The calendar { $calendar } is cut short or damaged
gap-empty = The calendar { $calendar } is an empty file
gap-unread = I could not fully read { $names } in the calendar { $calendar }
gap-more = { $count } more
may-have-missed = { $gap }, so I may have missed something.
