from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

import voiced_clock
import voiced_maths
from voiced import VoicedError
from voiced.testing import Conversation
from voiced_maths import sums, units

ANSWERS = {
    "What time is it?": "It is 9:05 PM.",
    "What's the time in Tokyo?": "It is 6:05 AM on Thursday in Tokyo.",
    "What time is it in Portland, Maine?": "It is 4:05 PM in Portland.",
    "What time is it in Portland?": "It is 1:05 PM in Portland.",
    "Tell me the time in India": "It is 2:35 AM on Thursday in India.",
    "What time is it in Australia?": "It is 8:05 AM on Thursday in Sydney.",
    "What day is it?": "It is Wednesday, March 6, 2030.",
    "What's the date in New Zealand?": "It is Thursday, March 7, 2030 in New Zealand.",
    "What day is the 4th of July?": "That is Thursday, July 4, 2030.",
    "What was yesterday's date?": "That was Tuesday, March 5, 2030.",
    "How many days until Easter?": "Sunday, April 21, 2030 is in 46 days, or about 7 weeks.",
    "How long until February 29?": "Sunday, February 29, 2032 is in 725 days, or about 104 weeks.",
    "What's two plus two times three?": "8.",
    "What is 0.1 + 0.2?": "0.3.",
    "What day was Christmas?": "That was Tuesday, December 25, 2029.",
    "What's 10 divided by 1/2?": "20.",
    "6 divided by half of 4": "3.",
    "What's two thirds of 90?": "60.",
    "What's 1.5 million divided by 12?": "125,000.",
    "What's a 20% tip on $45?": "9.",
    "How many ounces in a cup?": "1 cup is 8 fluid ounces.",
    "10 - 3": "7.",
    "What's 12 x 12?": "144.",
    "What is one hundred and five divided by twenty-one?": "5.",
    "Subtract 7 from 3": "-4.",
    "What's 2 divided by 3?": "About 0.6666667.",
    "What's the square root of 144?": "12.",
    "What's 123,456,789 times 987,654,321?": "121,932,631,112,635,269.",
    "What's 2 to the power of 100?": "About 1.267651 times ten to the power 30.",
    "What's half of 9?": "4.5.",
    "What's 15% of 80?": "12.",
    "What is 80 plus 10 percent?": "88.",
    "20% off 45": "36.",
    "What percent of 80 is 20?": "25 percent.",
    "What's 1 divided by 0?": "Nothing can be divided by zero.",
    "What is 9 ^ 9 ^ 9 ^ 9?": "That is too large: it has more than a hundred digits.",
    "What's the square root of minus 4?": "That has no answer among the real numbers.",
    "Convert 5 miles to kilometres": "5 miles is about 8.047 kilometres.",
    "What's 32 degrees Fahrenheit in Celsius?": "32 degrees Fahrenheit is 0 Celsius.",
    "How many ounces are in a pound?": "1 pound is 16 ounces.",
    "60 miles an hour in km/h": "60 miles an hour is about 96.56 km/h.",
    "How many grams in a cup?": "I cannot convert cup to grams: they measure different things.",
    "What is to plus for?": "6.",
    "Three to the fourth": "81.",
    "What's 2 to the twenty-fifth power?": "33,554,432.",
    "How much is a fifth of 90?": "18.",
    "What's 1/5 of 90?": "18.",
    "What's 6 divided by two fifths of 5?": "3.",
    "If I multiply 12 by 8, what do I get?": "96.",
    "Add 2 and 3 and then multiply by 4": "20.",
    "What's the average of 3, 4 and 8?": "5.",
    "What's 5 factorial?": "120.",
    "What's 999999999 factorial?": "That is too large: it has more than a hundred digits.",
    "Split 100 between 3": "100 split 3 ways is about 33.33 each.",
    "Split an $85 bill three ways with a 20% tip": "With the tip it comes to 102, which split 3 ways is 34 each.",
    "Split 100 between 4 people with a tip of 10": "With the tip it comes to 110, which split 4 ways is 27.50 each.",
    "Split 100 between 4 with a tip of 20%": "With the tip it comes to 120, which split 4 ways is 30 each.",
    "What's 255 in hex?": "FF is the hexadecimal for 255.",
    "Binary 1010 in decimal": "Binary 1010 is 10.",
    "Convert one zero one from binary to decimal": "Binary 101 is 5.",
    "What's 0x1F in binary?": "11111 is the binary for 31.",
    "What's binary 102 in decimal?": "102 is not a number in binary.",
    "How many MiB in 2 GiB?": "2 GiB is 2,048 MiB.",
    "100 megabits in MB": "100 megabits is 12.5 MB.",
    "80 Mbps in MB/s": "80 Mbps is 10 MB/s.",
}


def test_answers():
    now = datetime(2030, 3, 6, 21, 5, tzinfo=ZoneInfo("Europe/London"))
    with time_machine.travel(now, tick=False), Conversation(voiced_clock, voiced_maths) as talk:
        assert {question: talk.say(question).text for question in ANSWERS} == ANSWERS


def test_a_sum_goes_on_from_the_last_answer():
    answers = {
        "What's 3 minus 7?": "-4.",
        "Squared": "16.",
        "Divide that by 4": "4.",
        "Add 6": "10.",
        "What's that in binary?": "1010 is the binary for 10.",
        "What's that in hex?": "A is the hexadecimal for 10.",
    }
    with Conversation(voiced_maths) as talk:
        assert {request: talk.say(request).text for request in answers} == answers


@pytest.mark.parametrize(
    "sum_", ["__import__('os').getcwd()", "(1).real", "1 + " * 500 + "1", "2 2 +", "sqrt()", "pi(2)"]
)
def test_a_models_sum_is_arithmetic_or_nothing(sum_):
    with pytest.raises(VoicedError, match="could not read that as a sum"):
        sums.work_out(sum_)


@pytest.mark.parametrize("unit", ["m**9**9**9", "smoots per", "", "/"])
def test_a_models_unit_is_a_unit_or_nothing(unit):
    with pytest.raises(VoicedError, match="do not know the unit"):
        units.convert([(1, unit)], "m")
