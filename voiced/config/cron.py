"""Schedules, as cron writes them. Times are the local clock's, with no zone."""

from datetime import datetime

from cronsim import CronSim, CronSimError


def checked(expression: str) -> str:
    try:
        if len(expression.split()) == 5 and following(expression, datetime.now()):
            return expression
    except (CronSimError, StopIteration):
        pass
    raise ValueError('should be cron\'s minute, hour, day, month and weekday, as in "30 7 * * mon-fri"')


def following(expression: str, moment: datetime) -> datetime:
    return next(CronSim(expression, moment))


def in_words(expression: str) -> str:
    return CronSim(expression, datetime.now()).explain()
