# There is no German dictionary, so a word is spelt as it was heard.
spelt = { $word } schreibt man { $letters }.
means =
    { $second ->
        [none] { $word }: { $first }.
       *[other] { $word }: { $first }. Oder: { $second }.
    }
unknown-word = „{ $word }“ kann ich nicht erklären. Ich habe kein deutsches Wörterbuch.
