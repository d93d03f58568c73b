"""Requests in people's own words, from which matching by meaning learns."""

PODCAST = [
    "I'd like {url: example.org/story} as a podcast",
    "do a podcast episode on the article at {url: example.com/news/1}",
    "can you have two people talk through {url: lwn.net/Articles/1} and record it",
    "produce a {minutes: five minute} episode from {url: example.net/essay}",
    "podcast this page for me, {url: example.org/blog}",
    "I want an audio show made from {url: example.com/report}, about {minutes: three minutes} long",
    "generate a podcast based on {url: https://example.org/a}",
    "please make from this article one podcast",
    "could you turn a web page into a podcast for my commute",
    "put together a {minutes: ten minute} podcast about an article",
    "make an MP3 of a host and a guest discussing {url: example.org/paper}",
    "I've got an article I'd like made into an episode",
]
