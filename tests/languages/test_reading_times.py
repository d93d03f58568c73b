"""What English words say about a time. It is noon on Wednesday, 6 March 2030. The cases are model-written."""

import random
from datetime import date, datetime, timedelta
from itertools import permutations

import pytest
from num2words import num2words

from voiced import Thing, parse
from voiced.language.things import Things, knowing
from voiced.languages.en import time_phrases, time_words

NOW = datetime(2030, 3, 6, 12)
TODAY = NOW.date()


def cases(table):
    """Each wording on a line, with what stands before the line's arrow."""
    rows = (line.strip().split(" <- ") for line in table.strip().splitlines())
    return {text: meaning for meaning, texts in rows for text in texts.split(" | ")}


def moment(text):
    return (when := parse.when(text, TODAY)) and when.has_time and str(when.first(NOW)).removeprefix("2030-")[:-3]


def test_days():
    days = cases("""
        2030-03-01 <- last Friday | this past Friday | Friday of last week | five days ago | the start of this month
        2030-03-06 <- today | Wednesday | 2030-03-06 | the 6th | the day before tomorrow | the middle of the week
        2030-03-08 <- Fri. | this coming Friday | Friday the 8th | Friday, March 8 | the end of the week | 8 Mar
        2030-03-11 <- in three working days | the start of next week | next week on Monday | the Monday after the 5th
        2030-03-13 <- next Wednesday | a week after the day before tomorrow
        2030-03-14 <- a week on Thursday | Thursday week | a week tomorrow | tomorrow week | the day before the 15th
        2030-03-15 <- the Friday after next | Friday next week | a week from Friday | the middle of the month
        2030-03-20 <- in a fortnight | two weeks today | a fortnight from now | in two weeks' time | 20/3/2030
        2030-03-21 <- March the twenty-first | twenty first of March | a fortnight on Thursday | Thursday in two weeks
        2030-03-29 <- the last Friday of the month | the last working day of the month | the last Friday in March
        2030-03-31 <- the end of the month | the end of the quarter | the last day of March | the 31st
        2030-04-01 <- the first | the 1st of next month | the first Monday of the month | the beginning of April
        2030-04-05 <- the day before the 6th of April | the 5th | next month on the 5th
        2030-04-06 <- in a month | a month from today
        2030-04-19 <- Good Friday | two days before Easter
        2030-11-28 <- Thanksgiving | the fourth Thursday in November
        2030-12-20 <- the Friday before Christmas | five days before Christmas Day
        2030-12-31 <- New Year's Eve | the end of the year | 12/31/2030
        2031-02-03 <- two weeks after January 20th | February 3rd, 2031 | Feb 3 twenty thirty one | 3 Feb next year
        2031-04-13 <- Easter 2031 | Easter next year
        2032-02-29 <- February 29
    """)
    assert {text: str(parse.day(text, TODAY)) for text in days} == days
    assert not any(map(parse.day, ["12", "in 5 minutes", "in 9999999 weeks", "next week", "Friday at 3", ""]))


def test_runs_of_days():
    runs = cases("""
        03-06 03-10 <- this week
        03-09 03-10 <- this weekend | at the weekend | the weekend before the 15th
        03-11 03-17 <- next week | the week of the 15th
        03-16 03-17 <- next weekend
        03-23 03-24 <- the weekend after next
        04-01 04-30 <- next month
        05-04 05-05 <- the first weekend in May
    """)
    read = {text: parse.when(text, TODAY) for text in runs}
    assert {text: when and f"{when.day:%m-%d} {when.last_day:%m-%d}" for text, when in read.items()} == runs
    assert parse.when("this weekend at 9 am", date(2030, 3, 9)).first(datetime(2030, 3, 9, 10)).day == 10


def test_moments():
    moments = cases("""
        03-06 12:10 <- in ten minutes | in about 10 mins | ten minutes from now | 10m
        03-06 12:30 <- half twelve | at lunchtime | in half an hour
        03-06 16:30 <- half four | at half 4 | four thirty | 4.30pm | 16:30 | 1630 hrs | half four this afternoon
        03-06 17:00 <- by the end of the day | close of play | 5ish | at about 5 p.m. | five o'clock sharp
        03-06 22:00 <- two hours before midnight | last thing at night | ten tonight
        03-06 23:30 <- an hour before 12:30 am tomorrow
        03-07 06:00 <- two hours before 8 tomorrow | oh six hundred | 06:00
        03-07 12:00 <- this time tomorrow | noon tomorrow
        03-07 12:30 <- half twelve tomorrow | tomorrow lunchtime
        03-07 12:50 <- twenty minutes after lunch tomorrow
        03-08 09:00 <- in two days at 9 | 2030-03-08T09:00 | the morning of the 8th at nine
        03-14 18:00 <- the day before the 15th at 6 pm | at 6 the evening before the 15th
        03-20 12:00 <- in a fortnight | in two weeks
        05-05 06:00 <- 6 am May 5th
        2031-02-12 09:00 <- two days after February 10th at 9 | at nine two days after February tenth
    """)
    assert {text: moment(text) for text in moments} == moments


def test_a_zone_and_a_part_of_the_day_settle_the_hour():
    assert parse.when("tomorrow at nine Hong Kong time").zone == "Asia/Hong_Kong"
    assert parse.when("9 Eastern tomorrow").zone == "America/New_York"
    assert parse.when("tonight at eight").hours == (20,)


def test_rules():
    rules = cases("""
        every day <- daily | every day | every single day | once a day | every morning | in the mornings | nightly
        every 2 days <- every other day | every second day | every other evening
        every 2 weeks <- every fortnight | fortnightly | every couple of weeks
        every 3 months <- quarterly | every three months
        every hour <- hourly | every hour | once an hour
        every 30 minutes <- every half hour | every half an hour
        every weekday <- weekdays | Monday to Friday | every working day | every day except weekends | weekday mornings
        every weekday <- Mon-Fri | every day from Monday to Friday
        every Monday <- Mondays | Monday mornings | every Monday evening
        every Monday and Friday <- each Monday and Friday | Mondays and Fridays | weekly on Monday and Friday
        every other Saturday <- every other Saturday | every second Saturday | alternate Saturdays
        every Monday, Tuesday, Wednesday and Thursday <- every weekday except Friday | weekdays but not on Fridays
        every Tuesday, Wednesday and Thursday <- Monday through Friday apart from Monday and Friday
        on the second Saturday of every month <- the second Saturday of every month | every 2nd Saturday of the month
        on the last Friday of every month <- the last Friday of each month | monthly on the last Friday
        on the first Monday and the third Monday of every month <- the first and third Monday of every month
        on the 1st and the 15th of every month <- on the 1st and 15th of each month
        on the last day of every month <- at the end of every month | the last day of every month
        on the last working day of every month <- the last business day of each month
        every year <- every March 3rd | annually on the third of March
    """)
    assert {text: (when := parse.when(text, TODAY)) and when.repeats for text in rules} == rules
    assert moment("the second Saturday of every month at 10") == "03-09 10:00"
    assert moment("every other Monday at 9") == "03-11 09:00"
    assert moment("every weekday at 7 starting next week") == "03-11 07:00"


@pytest.mark.parametrize(
    "text",
    """February 30 | March 45 | may | the | the 7 | tomorrow the | at | 25:00 | 13 am | 10-11 am | $5 | 5% | 10 - 15
    | the sun | about 3 | five hundred | days ago | from Monday at 3
    | 3/4/2030 | Monday March 8 | Monday and Friday | today tomorrow | at 5 at 6 | half | half thirteen | a second one
    | Christmas | for Christmas at 5 | except Friday | every Friday except Friday | every 2 days except Friday
    | every day next week | every day until Friday | Easter every year | the second Saturday | Pacific | week
    | in 9999999 weeks at 9 | the sixth Monday of May | ten minutes before | ten minutes before the launch | """.split(
        "|"
    ),
)
def test_what_is_no_time(text):
    assert parse.when(text.strip(), TODAY) is None


def test_a_time_by_one_of_the_users_things():
    events = {"Design review": (7, 15), "Friday drinks": (8, 18), "Lunch with Sam": (7, 13), "Dentist": (12, 9)}
    moments = cases("""
        03-07 14:50 <- ten minutes before the design review | 10 mins before the review starts
        03-07 14:50 <- ten minutes ahead of the design review tomorrow
        03-07 16:30 <- an hour and a half after my design review
        03-07 12:45 <- a quarter of an hour before lunch
        03-10 09:00 <- two days before the dentist
        03-11 18:00 <- the day before the dentist at 6 pm | at six the evening before the dentist
        03-12 07:00 <- at 7 on the morning of the dentist
        03-08 14:00 <- an hour before 3 pm Friday
    """)
    with knowing(Things(Thing("event", name, at=datetime(2030, 3, *at).astimezone()) for name, at in events.items())):
        assert {text: moment(text) for text in moments} == moments
        assert not parse.when("the day before the dentist", TODAY).has_time
        for text in ("before Friday", "before the review to", "before the review on Monday", "before the launch"):
            assert parse.when(f"ten minutes {text}", TODAY) is None


def test_numbers():
    numbers = cases("""
        2 <- a couple | a couple of
        3.25 <- three point two five | three point twenty five | three and a quarter | 3¼
        0.05 <- point oh five | nought point zero five
        6 <- half a dozen
        12 <- a dozen
        24 <- two dozen
        200 <- a couple of hundred
        1500 <- 1.5k | fifteen hundred | one and a half thousand | 1.5 thousand
        250000 <- a quarter of a million | 250 thousand | two hundred and fifty thousand
        1500000 <- a million and a half | 1 million 500 thousand
        2500000 <- two and a half million
        3400000 <- three point four million | 3.4 million
        None <- million million | k | point | three point four and | dozen a | two minus million
    """)
    assert {text: str(parse.number(text)) for text in numbers} == numbers


@pytest.mark.parametrize("seed", range(40))
def test_offsets_add_up_and_phrases_come_in_any_order(seed):
    pick = random.Random(seed).choice
    today = TODAY + timedelta(pick(range(1500)))
    day = today + timedelta(pick(range(100, 900)))
    words = pick([f"{day:%B} {day.day}, {day.year}", f"the {num2words(day.day, 'ordinal')} of {day:%B %Y}", str(day)])
    for _ in range(pick([1, 2])):
        count, (unit, size), sign = pick(range(2, 6)), pick([("days", 1), ("weeks", 7)]), pick([1, -1])
        words = f"{pick([count, num2words(count)])} {unit} {'after' if sign > 0 else 'before'} {words}"
        day += timedelta(count * size * sign)
    hour = pick(range(5, 12))
    clock = pick([f"at half {num2words(hour)}", f"at {hour}:30", f"at {num2words(hour)} thirty"])
    for phrases in permutations([f"on {words}", clock, "in the evening"]):
        first = parse.when(" ".join(phrases), today).first(datetime.combine(today, NOW.time()))
        assert first == datetime(day.year, day.month, day.day, hour + 12, 30), phrases


@pytest.mark.parametrize("seed", range(20))
def test_a_rule_never_falls_on_its_exceptions(seed):
    chance = random.Random(seed)
    left_out = chance.sample(range(5), chance.choice([1, 2]))
    often, days = chance.choice([("every day", 7), ("every weekday", 5), ("Monday to Saturday", 6)])
    but = f"{chance.choice(['except', 'but not on'])} {' and '.join(time_words.WEEKDAYS[day] for day in left_out)}"
    for phrases in ([often, but, "at 7 am"], [often, "at 7 am", but], ["at 7 am", often, but]):
        when = parse.when(" ".join(phrases), TODAY)
        assert {when.first(NOW + timedelta(day)).weekday() for day in range(7)} == {*range(days)} - {*left_out}


def test_any_run_of_its_own_words_is_read_or_not_and_never_breaks_it():
    chance = random.Random(0)
    common = "the of at on in a every before after next last week month day friday may 5 5th two half pm".split()
    words = [*sorted(time_phrases.VOCABULARY | time_words.NUMBER_WORDS), *common * 20, "0", "9999", "1/0", "0th"]
    read = [parse.when(" ".join(chance.choices(words, k=chance.randint(1, 5))), TODAY) for _ in range(8000)]
    assert not any("of its own" in when.repeats for when in read if when)
