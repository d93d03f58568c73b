spelt =
    { $how ->
        [unknown] { $word } is not in my dictionary. I have it as { $letters }.
        [corrected] If you mean { $word }, that is { $letters }.
       *[same] { $word } is spelt { $letters }.
    }
means =
    { $second ->
        [none] { $word }: { $first }.
       *[other] { $word }: { $first }. Or: { $second }.
    }
unknown-word = I don't know “{ $word }”. It is not in my dictionary.
