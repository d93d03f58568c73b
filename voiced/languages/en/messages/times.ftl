# Why some words give no moment.
when-needs-time = I need a time of day for that.
when-impossible = There is no such date or time as “{ $words }”.
when-other-weekday = That date falls on another day of the week: { $day }.
when-day-passed = That day has passed.
when-time-passed = That time has passed today.

# How something repeats. Each can follow a time, as in "at 7 AM every weekday".
repeats-timed = { $minutes ->
    [1] every minute
    [60] every hour
    [1440] every 24 hours
   *[other] every { $length }
}
repeats-daily = { $every ->
    [one] every day
   *[other] every { $every } days
}
repeats-weekly = { $every ->
    [one] every week
   *[other] every { $every } weeks
}
repeats-monthly = { $every ->
    [one] every month
   *[other] every { $every } months
}
repeats-yearly = { $every ->
    [one] every year
   *[other] every { $every } years
}
repeats-weekdays = every weekday
repeats-on-days = { $every ->
    [one] every { $days }
    [2] every other { $days }
   *[other] every { $every } weeks on { $days }
}
repeats-within-month = { $every ->
    [one] on { $which } of every month
    [2] on { $which } of every other month
   *[other] on { $which } of the month, every { $every } months
}
repeats-day-of-month = { $day ->
    [last] the last day
    [1] the 1st
    [2] the 2nd
    [3] the 3rd
    [21] the 21st
    [22] the 22nd
    [23] the 23rd
    [31] the 31st
   *[other] the { $day }th
}
repeats-weekday-of-month = { $place ->
    [1] the first { $day }
    [2] the second { $day }
    [3] the third { $day }
    [4] the fourth { $day }
    [5] the fifth { $day }
   *[last] the last { $day }
}
repeats-working-day = working day
repeats-somehow = on a schedule of its own
