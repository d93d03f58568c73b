"""Requests in people's own words, from which matching by meaning learns."""

REPEAT_REPLY = [
    "sorry, what",
    "I missed that",
    "one more time please",
    "could you run that by me again",
    "what was the last thing you said",
    "sorry, I wasn't listening",
    "the kettle was going, say it once more",
    "I beg your pardon",
    "you what",
    "what did you say there",
    "huh",
    "please can you repeat, I did not understand",
    "tell me that again",
    "give me your last answer again",
    "I didn't quite get that",
    "go over that once more",
    "what were you saying",
    "read that back to me",
    "would you mind repeating yourself",
    "hang on, what did you tell me just now",
    "again please",
    "I zoned out for a second, what was the answer",
    "repeat the last bit",
    "let me hear that a second time",
    "someone was talking over you, can I have that again",
    "excuse me, you said what",
    "didn't catch a word of that",
    "say one more time",
    "replay your reply",
    "that went right past me, once more",
    "what was that you just told me",
]

SLOWER = [
    "whoa, not so fast",
    "I can't keep up with you",
    "take your time when you speak",
    "please speak more slow, my English is not so good",
    "you're gabbling",
    "you speak far too quickly for me",
    "reduce your speaking rate",
    "ease off the pace a little",
    "stop rushing your words",
    "could you slow your speech down for me",
    "that's much too quick to follow",
    "talk at a gentler pace",
]
FASTER = [
    "pick up the pace",
    "you take forever to say anything",
    "hurry up a bit when you talk",
    "increase your speech rate",
    "please speak more fast",
    "your talking is so sluggish",
    "can you get through your answers quicker",
    "speed your voice up",
    "stop dragging your words out",
    "I'd like you to talk more briskly",
]
NORMAL = [
    "go back to your regular pace",
    "reset your speaking speed",
    "talk at the default rate again",
    "standard speed please",
    "speak at the pace you started with",
    "ordinary talking speed is fine now",
]
CHANGE_SPEED = [
    (request, {"change": change})
    for change, requests in {"slower": SLOWER, "faster": FASTER, "normal": NORMAL}.items()
    for request in requests
]

CHANGE_VOICE = [
    "I'm tired of this voice",
    "can you sound like somebody else",
    "let me hear one of your other voices",
    "next voice please",
    "pick a new voice",
    "please speak with other voice",
    "I'd prefer you sounded different",
    "swap voices",
    "talk in the {name: Linda} voice",
    "use {name: John} as your voice",
    "I want the voice called {name: Kristin}",
    "go with the {name: Norman} voice from now on",
    "make your voice {name: Cori}",
]

START_OVER = [
    "let's begin again from scratch",
    "wipe this chat",
    "forget everything we've been talking about",
    "clean slate please",
    "new chat",
    "clear our chat history",
    "drop the context and begin fresh",
    "please start the conversation from zero",
    "I'd like a fresh conversation",
    "reset our chat",
    "scrap this whole discussion and restart",
    "pretend this conversation never happened",
]

STOP_LISTENING = [
    "I want some privacy, mic off",
    "quit listening in",
    "disable the microphone",
    "close your ears for a while",
    "stop eavesdropping",
    "kill the mic",
    "please deactivate your microphone",
    "we're about to have a private chat, so stop hearing us",
    "shut off your listening",
    "put the microphone on mute",
    "I'd rather you weren't listening right now",
    "cut your mic, would you",
]

LIST_SKILLS = [
    "what can you do",
    "which sorts of question are you able to answer",
    "what subjects do you cover",
    "what are you good for",
    "tell me your features",
    "what sort of things can I ask for",
    "list your commands",
    "what are you capable of",
    "show me what you've got",
    "I'm new to this, how do I use you",
    "which functions do you have",
    "what do you know how to do",
    "give me a rundown of your abilities",
    "how can you help me",
    "what are my options with you",
    "please explain which things you can make for me",
    "which skills are installed",
    "what kind of stuff do you handle",
    "what tasks can you take care of",
]
