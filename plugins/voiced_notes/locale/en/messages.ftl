quoted = “{ $text }”
changed-since = You have changed that in { $file } since, so I left it as it is.

## How a request names a thing in full

list-called = the { $name } list
item-called = { $name } on my list
note-called = the { $name } note

## Notes

note-question =
    { $text ->
        [none] Take a note?
       *[other] Make a note: “{ $text }”?
    }
ask-note = What should it say?
nothing-noted = I did not catch that, so I wrote nothing.
noted = Noted: { $text }.
dated-note = { CAPITAL($day) }: { $text }
latest-notes = The latest { $count } of { $total }:
no-notes =
    { $subject ->
        [none] You have no notes.
       *[other] You have no notes about { $subject }.
    }
note-gone = That note is no longer there.
which-note = Which note should I delete?
say-which-note = That could be { $notes }. Say which note to delete.
delete-notes-question =
    { $count ->
        [1] Delete the note “{ $text }”?
       *[other] Delete { $count } notes?
    }
deleted-notes =
    { $count ->
        [1] I deleted the note “{ $text }”.
       *[other] I deleted { $count } notes.
    }
put-back-notes =
    { $count ->
        [1] I put back the note “{ $text }”.
       *[other] I put back { $count } notes.
    }

## Facts

remember-question = Remember “{ $fact }”?
remembered = I will remember: "{ $fact }".
remembered-again = I remember again: "{ $fact }".
remembered-instead = I will remember: "{ $fact }", in place of { $old }.
facts = You told me: { $facts }.
no-facts = Nothing yet.
still-in-the-history = What you said about it is still in a stored conversation, which I can't forget. `voiced history delete` removes it.
no-such-fact = I remember nothing like that.
say-which-fact = That could be { $facts }. Say which to forget.
forget-secret-question = Forget what you told me about “{ $subject }”?
forget-question = Forget “{ $fact }”?
forgotten = I have forgotten: "{ $fact }".

## Answers from what is stored

not-told = I don't know. You have not told me that.
recalled =
    { $kind ->
        [note] You noted: “{ $text }”.
        [item] Your { $list } list has “{ $text }”.
        [remark] You said { $day ->
            [today] earlier
            [yesterday] yesterday
           *[other] on { $day }
        }: “{ $text }”.
       *[fact] You told me: “{ $text }”.
    }
days-away =
    { $days ->
        [0] That is today.
        [1] That { $is_past ->
            [yes] was yesterday
           *[no] is tomorrow
        }.
       *[other] That { $is_past ->
            [yes] was { $days } days ago
           *[no] is in { $days } days
        }.
    }
no-past-requests = I have nothing like that in our conversations.
past-request = On { $day } you said “{ $request }”{ $reply ->
    [none] .
   *[other] , and I said: { $reply }
}
past-requests = You said { $requests }{ $more ->
    [0] .
   *[other] , and { $more } more before that.
}

## Which list, and which item

which-list = Which list?
say-which-list = Say which list: { $lists }.
ask-list-name = What is the list called?
no-list-name = I did not catch a name, so I started no list.
bad-list-name = A list's name can have up to 60 letters, digits, spaces and hyphens.
no-such-list = You have no { $list } list.
which-item = Which one?
say-which-item = That could be { $items }. Say which one.
items-on-list = { $items } on your { $list } list
no-such-item =
    { $list ->
        [none] There is no { $item } on any list.
       *[other] There is no { $item } on your { $list } list.
    }
it-has = It has { $items }.
too-few-items =
    { $count ->
        [0] There is nothing on your { $list } list.
        [one] There is only { $count } item on your { $list } list.
       *[other] There are only { $count } items on your { $list } list.
    }

## Adding. $count is 0 where it is plain how the items were split.

as-items =
    { $count ->
        [0] { "" }
        [1] , as one item
       *[other] , as { $count } items
    }
add-question =
    { $list ->
        [none] Add { $items } to a list{ as-items }?
       *[other] Add { $items } to your { $list } list{ as-items }?
    }
list-exists-question = You already have your { $list } list. Add to that one?
ask-items = What should go on the list?
nothing-added = I did not catch that, so I added nothing.
added = I added { $items } to your { $list } list{ as-items }.
all-there-already = That is already on your { $list } list.
some-there-already = It already had { $items }.
took-back = I took { $items } back off your { $list } list.

## Reading

no-lists = You have no lists yet.
your-lists = Your lists are { $lists }.
only-list = You have only your { $list } list.
contents = On your { $list } list: { $items }.
empty = There is nothing on your { $list } list.
all-lists-empty = There is nothing on any list.
found = Yes, you have { $places }.
not-found =
    { $list ->
        [none] No, I found no { $item } on any list.
       *[other] No, I found no { $item } on your { $list } list.
    }
you-have = You have { $counts }.
count-on-list =
    { $count ->
        [one] { $count } item on your { $list } list
       *[other] { $count } items on your { $list } list
    }

## Taking off. $lines is how many nested lines would go too.

with-lines =
    { $lines ->
        [0] { "" }
        [one] , with { $lines } line under it
       *[other] , with { $lines } lines under it
    }
removal = { $items } on your { $list } list{ with-lines }
remove-question = Take { $items } off your { $list } list{ with-lines }?
tick-question = Tick { $items } off your { $list } list?
say-what-to-move = Say what to move, as in "move the milk to the party list".
say-what-to-take =
    { $list ->
        [none] Say what to take off which list.
       *[other] Say what to take off your { $list } list.
    }
removed = I took { $items } off your { $list } list.
ticked = I ticked { $items } off your { $list } list.
put-back = I put { $items } back on your { $list } list.
put-back-many = I put { $count } items back on your { $list } list.

## Moving

move-question = Move { $items } from your { $source } list to your { $target } list?
moved = I moved { $items } from your { $source } list to your { $target } list.
swap-question = Swap { $items }{ with-lines } for { $new } on your { $list } list?
swapped = I swapped { $items } for { $new } on your { $list } list.
moved-back = I moved { $items } back to your { $list } list.

## Clearing

clear-question = Remove everything on your { $list } list?
cleared = There is nothing on your { $list } list now.
cleared-not-deleted = There is nothing on your { $list } list now. I kept its file, which is more than a list.
delete-list-question = Delete your { $list } list?
deleted-list = I deleted your { $list } list.
brought-back = I brought back your { $list } list.
# A list's name, as it is said among others.
list-name = { $list }
