called = the { $name } command

## How a run went

running = Still running: { $name }, for { $took } so far. I'll tell you how that ends.
succeeded = { CAPITAL($name) } succeeded after { $took }.
failed = { CAPITAL($name) } failed after { $took }.
killed = { CAPITAL($name) } failed after { $took }, killed by a signal.
stopped = { CAPITAL($name) } got stopped after { $took }.
waiting = I haven't started { $name } yet, as the command before it is still running.
skipped = I didn't run { $name }, as the command before it didn't succeed.
lost = I lost track of { $name }, so I don't know how that ended.
ago = That was { $ago } ago.
status = The exit status was { $status }.
it-said = The output says: { $lines }.{ $more ->
    [0] {""}
    [one] {" "}There is one more like that.
   *[other] {" "}There are { $more } more like that.
}
it-said-nothing = The output doesn't say why.
last-lines = The output of { $name } ends with: { $lines }.
no-output = There is no output from { $name }.
not-run = I haven't seen { $name } run.
nothing-run = I haven't seen any command run. Start one with `voiced watch`, or add your own to the config.

## Which there are

commands = { $count ->
    [one] Your command is { $names }.
   *[other] Your commands are { $names }.
}
no-commands = You have no commands of your own yet. Add them to the config, under `plugins.commands.run`.
unknown = You have no command called { $name }. Add it to the config, under `plugins.commands.run`.
from-a-terminal = You started { $name } in a terminal. I only run the commands in your config.
now-running = Running now: { $names }.
none-running = No command is running.

## Starting

run-proposal = Run { $name }{ $values ->
    [none] {""}
   *[other] {" "}with { $values }
}?
started = Running { $name }{ $values ->
    [none] {""}
   *[other] {" "}with { $values }
}.
queued = If that succeeds, I'll run { $name }.
which = Which command?
what-is = What is the { $value }?
not-started = I haven't started anything.
already-running = I'm already running { $name }.
restart-proposal = Stop the current run of { $name }, and start again?
takes-no = The { $name } command has no place for { $value }.
not-a-choice = The { $value } must be one of these: { $choices }.
like-an-option = That value could be taken for an option, so I haven't run the command.
no-folder = I can't run { $name }, as there is no folder `{ $folder }`. Check the config.
no-program = I can't run { $name }, as I can't find the program `{ $program }`. Give its whole path in the config.
no-room = I can't write to `{ $folder }`: { $reason }. Check XDG_RUNTIME_DIR.

## Stopping

stop-proposal = Stop { $name }?
stopped-now = I stopped { $name }. What was done by then stays done.
not-running = No { $name } command is running.
not-stopped = I haven't stopped anything.
will-not-stop = I told { $name } to stop, but that hasn't happened yet.
too-late = That command has already ended, and I can't take back what it did.
