not-set-up = To control your home I need Home Assistant. Run `voiced setup home_assistant`.
unreachable = I cannot reach Home Assistant at { $host }. Check that it is running.
no-answer = Home Assistant did not answer.
no-answer-to-order = Home Assistant did not answer, so I cannot tell whether it did that.

send-question = I cannot tell what Home Assistant would do with “{ $request }”. Shall I send it?
# $meaning is the devices that the request calls by another name.
order-question =
    { $meaning ->
        [none] { $request }?
       *[other] { $request }, meaning { $meaning }?
    }

done = Done.
failed-for = It failed for { $devices }.
refused =
    { $speech ->
        [none] Home Assistant could not do that.
       *[other] Home Assistant says: { $speech }
    }

cannot-undo = I cannot undo that in Home Assistant. Ask for the opposite.
turned-back = I turned { $devices }.
device-back =
    { $state ->
        [on] { $name } back on
       *[off] { $name } back off
    }
