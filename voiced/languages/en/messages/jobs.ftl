# What voiced says about routines and agents' tasks.

## Any work in the background. $job is `the-routine` or `the-task`.

nothing-under-way = Nothing is under way.
more-under-way = { $count } more are under way.
nothing-to-cancel = Nothing is under way, so there is nothing to cancel.
confirm-cancel-job = Cancel { $job }?
job-goes-on = Okay, it goes on.
job-just-ended = It has just ended.
job-cancelled = I cancelled { $job }.
nothing-paused = Nothing is paused.

## How a routine is going. A $label is a step's own.

the-routine = the { $title } routine
routine-under-way = The { $title } routine is under way. I will tell you when it is done.
routine-running = The { $title } routine is at step { $step } of { $steps }: { $doing }.
routine-paused =
    The { $title } routine is paused at step { $step } of { $steps }, for want of an answer. Say "resume it" or "cancel it".
routine-failed = The { $title } routine stopped at step { $step }, { $label }.
routine-cancelled = The { $title } routine was cancelled.
routine-done = The { $title } routine is done.
leaving-out-step = leaving out { $label }
repairing-step = repairing { $label }
correcting-step = correcting { $label }

## Starting a routine.

routine-not-running = The { $title } routine is not running.
routine-already-running = The { $title } routine is already running.
routine-begins-after = Then it can begin again.
too-many-routines = { $limit } routines are running, which is the limit. Wait, or cancel one.
unusable-input = I could not use that.
routine-lacks-input = The { $title } routine needs its { $name }, so it did not start.
routine-refuses-input = The { $title } routine cannot start with that. { $reason }.

## Why a routine stopped.

confirm-repeat =
    { $stage ->
        [correcting] The { $title } routine was cut off in a correction of the step "{ $label }". Shall I do that again?
       *[working] The { $title } routine was cut off in the step "{ $label }". Shall I do that again?
    }
repeat-unanswered = You did not agree to repeat it.
repeat-declined = You chose not to repeat it.
routine-changed = The { $title } routine was cut off. It has changed or gone since, so it cannot go on.
call-declined = You did not agree to { $action }.
model-could-not = The model could not do it.
not-repaired = It could not be repaired.
guardrail-objects =
    { $again ->
        [yes] A guardrail still objects: { $reason }.
       *[no] A guardrail objects: { $reason }.
    }
guardrail-objects-to-repair = A guardrail objects to the repair: { $reason }.
judge-undecided = The judge could not decide "{ $condition }".

## Tasks. $agent is `none` for the assistant itself.

talking-to = You are talking to { $agent }.
the-task = the task "{ $topic }"
task-promised =
    { $agent ->
        [none] I am on it. I will tell you when it is done.
       *[other] { $agent } is on it. I will tell you when it is done.
    }
task-slow = That is taking a while.
task-queued = The task "{ $topic }" is waiting for its turn.
task-running =
    { $agent ->
        [none] I am still working on "{ $topic }".
       *[other] { $agent } is still working on "{ $topic }".
    }
task-done =
    { $agent ->
        [none] I have finished "{ $topic }".
       *[other] { $agent } has finished "{ $topic }".
    }
task-failed =
    { $agent ->
        [none] I could not finish "{ $topic }".
       *[other] { $agent } could not finish "{ $topic }".
    }
task-cancelled = The task "{ $topic }" was cancelled.
task-asks = This is about the task "{ $topic }".
# Stands in the history for the request that a task's result answers.
task-result-request = (The result of the task "{ $topic }"?)
task-kept-failing = It was begun { $tries } times, and cut off each time.
task-expired = No worker finished it within a day.
worker-said = The worker said: { $reason }
too-many-tasks = { $limit } tasks are under way, which is the limit. Wait, or cancel some.
