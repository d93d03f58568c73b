"""Requests in people's own words, from which matching by meaning learns."""

PODCAST = [
    "I'd like [example.org/story](url) as a podcast",
    "do a podcast episode on the article at [example.com/news/1](url)",
    "can you have two people talk through [lwn.net/Articles/1](url) and record it",
    "produce a [five minute](minutes) episode from [example.net/essay](url)",
    "podcast this page for me, [example.org/blog](url)",
    "I want an audio show made from [example.com/report](url), about [three minutes](minutes) long",
    "generate a podcast based on [https://example.org/a](url)",
    "please make from this article one podcast",
    "could you turn a web page into a podcast for my commute",
    "put together a [ten minute](minutes) podcast about an article",
    "make an MP3 of a host and a guest discussing [example.org/paper](url)",
    "I've got an article I'd like made into an episode",
]
