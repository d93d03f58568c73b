# What voiced says in a turn, when neither a model nor a tool has the words.

noted = Okay.
left-alone = Okay, I won't.
late-yes = I have no question open, so I did nothing. Please ask again.
not-done = Sorry, I was not able to do that.
locked = The screen is locked. Until you unlock it, I can only help with things like the time, timers and music.

## A turn has reached one of its limits.

ended =
    { $limit ->
        [iterations] I stopped, because that was taking too many steps.
        [tool_calls] I stopped, because that needed too many tools.
        [time] I stopped, because that was taking too long.
       *[retries] Sorry, I could not come up with a good answer.
    }

## Faults.

apology = Sorry, that did not work.
falling-back = My usual model is down, so the fallback is answering.
model-down = My language model is down. Until it is back, I can only follow simple commands.
too-long-for-model = That is too long for the model, which takes { $tokens } tokens. Give it less.

## A tool's call.

# Its last words must not be a yes, or its own echo could confirm it.
confirm-call =
    { $arguments ->
        [none] { $action }. Shall I?
       *[other] { $action }, with { $arguments }. Shall I?
    }
argument = { $name } `{ $value }`
secret-argument = the { $name }
line-break = (new line)
no-value = nothing
# What a program's True and False are passed on as. They must pass `is_yes` and `is_no`.
answer =
    { $agrees ->
        [yes] yes
       *[no] no
    }
not-allowed = That is not allowed.
plugin-forbids = The { $plugin } plugin does not allow it.
wrong-arguments = The arguments are wrong. { $reason }
tool-failed = That did not work.
result-cut = [Cut: { $shown } of { $length } characters are shown.]

## Undo.

nothing-to-undo = There is nothing to undo.
cannot-undo = I can't undo the last thing that I did, which was "{ $action }".
undo-question = My last change was "{ $action }". Undo it?
undid = I undid "{ $action }".

## The embedded model will not answer.

not-sure = I don't know.
ask-a-professional = I can't safely answer that. Please ask someone qualified, such as a doctor, a vet or an adviser. In an emergency, call for help now.
check-that = I may be wrong, so check with someone qualified.
needs-the-larger-model = I can't do that with the starter model. `voiced models get` fetches a larger one.

## A request for another time.

only-now = That can only be done now.
one-at-a-time = Ask for one thing at a time.
needs-another-yes = It needed another yes.

## Another program speaks through `voiced mcp`.

guest-says = { $name } says: { $text }
guest-asks = { $name } asks: { $text }
