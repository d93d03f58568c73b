## The weather. The first letter of each day's line is made a capital.

ask-town = Which town are you in?
no-home = I do not know where you are. Name a town, or set plugins.web.home.
unknown-place = I cannot find a place called { $place }. Try the nearest town.
unknown-days = I do not know which days "{ $said }" is.
out-of-range = I have the forecast from today to { $days } days ahead. Ask about one of those.

# By WMO code.
sky = { $code ->
   *[0] clear
    [1] mostly clear
    [2] partly cloudy
    [3] overcast
    [45] fog
    [51] drizzle
    [56] freezing drizzle
    [61] light rain
    [63] rain
    [65] heavy rain
    [66] freezing rain
    [71] light snow
    [73] snow
    [75] heavy snow
    [77] snow
    [80] showers
    [82] heavy showers
    [85] snow showers
    [95] thunderstorms
    [96] thunderstorms with hail
}
weather-now = In { $town } it is { $degrees } degrees, { sky }. { $today }
in-town = In { $town }. { $days }
day-in-brief = { $day }: { sky }, up to { $high }.
day-in-full = { $day }: { sky }, { $low ->
    [none] {""}
   *[other] from { $low } to{" "}
}{ $high } degrees{ $chance ->
    [none] {""}
   *[other] , { $chance } percent chance of { $falls ->
        [snow] snow
       *[rain] rain
    }
}{ $wind ->
    [none] {""}
   *[other] , wind up to { $wind } { $imperial ->
        [yes] mph
       *[no] km/h
    }
}.
hours-over = That time is over, and I have only the forecast.

on-day = on { $day }
at-time = { $day } at { $time }
from-time-to-time = { $day } from { $start } to { $end }
part-of-today = { $part ->
    [night] tonight
   *[other] this { $part }
}
part-of-day = { $day } { $part }
next-hours = in the next { $count ->
    [one] hour
   *[other] { $count } hours
}
right-now = right now

answered = { $yes ->
    [yes] Yes.
   *[no] No.
} { $reply }
fall = { $falls ->
    [snow] snow
    [frost] frost
   *[rain] rain
}
wet = In { $town }, { fall } is forecast { $when }{ $start ->
    [none] {""}
   *[other] , between { $start } and { $end }
}{ $chance ->
    [none] .
   *[other] , with a chance of { $chance } percent.
}
dry = In { $town }, no { fall } is forecast { $when }.{ $chance ->
    [none] {""}
   *[other] {" "}The chance is { $chance } percent.
}
lowest = In { $town } the low { $when } is { $degrees } { $degrees ->
    [one] degree
   *[other] degrees
}{ $at ->
    [none] .
   *[other] , at { $at }.
}
falls-on = In { $town }, { fall } is forecast for: { $days }.
falls-never = In { $town }, no { fall } is forecast for those days.

sunrise = { $day } the sun { $over ->
    [yes] rose
   *[no] rises
} at { $time }.
sunset = { $day } the sun { $over ->
    [yes] set
   *[no] sets
} at { $time }.
sun-stays-up = { $day } the sun stays up.
sun-stays-down = { $day } the sun stays down.

## Wikipedia

may-look-up = I'd have to look that up, which sends the question to { $host }. May I do that from now on?
not-looked-up = Then I won't look it up.
ask-look-up = What shall I look up?
nothing-to-look-up = I have nothing to look up. Ask the question first.
looked-up = From { $source }, on { $title }: { $text }
not-in-encyclopedia = I don't know. I could not find the answer in { $source }.
no-more = That is all that the page says.
wiki-refused = { $host } refused: { $reason }
look-ups-question = { $allow ->
    [yes] Send the questions that I can't answer to Wikipedia?
   *[no] Stop sending questions to Wikipedia?
}
look-ups-set = { $allow ->
    [yes] I will look up what I don't know.
   *[no] I will send no more questions to Wikipedia.
}
look-ups-restored = Looking things up is as it was before.

## Currencies

exchanged = { $given } is { $result }, at the European Central Bank's rate of { $day }.
unknown-currency = I don't know the currency in “{ $words }”.
no-rate = I don't know. The European Central Bank gives no rate for { $currency }.

## Searches and pages

nothing-found = The search found nothing.
not-text = That is not a page of text, but { $kind }.
no-text = The page has no text that I can read. It may need a browser.
not-an-address = That does not lead to a web address, such as https://example.org.
too-large = What { $host } sent is larger than { $megabytes } MB, which is my limit.
too-slow = { $host } took more than { $seconds } seconds. Try again later.
too-many-redirects = { $host } redirects more than { $most } times.
unreachable = I cannot reach { $host }. Check the address and the network.
http-error = { $host } answered with the error { $status }.
