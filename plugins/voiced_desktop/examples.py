"""Requests in people's own words, from which matching by meaning learns."""

from typing import Any

from voiced_desktop.system.mixer import QUIETEST

Paired = list[str | tuple[str, dict[str, Any]]]


def _meaning(arguments: dict[str, Any], *requests: str) -> list[tuple[str, dict[str, Any]]]:
    return [(request, arguments) for request in requests]


SET_VOLUME = [
    *_meaning(
        {"direction": "up"},
        "turn it up a bit",
        "I can barely hear that",
        "louder please",
        "could you bump the sound up a touch",
        "it's really faint, give it a bit more",
        "more volume",
        "I'm struggling to hear you",
        "can't hear you very well, raise the sound",
        "up it by {percent: fifteen}",
        "I'm in the kitchen and can't hear a thing, turn it up",
        "please make the sound more strong",
        "you're mumbling, speak up a bit",
        "whack the speakers up",
        "this video is way too quiet",
        "I need the music louder than this",
        "nudge the volume up by {percent: five}",
        "give me {percent: 20} percent more sound",
    ),
    *_meaning(
        {"direction": "down"},
        "that's too loud",
        "ow, my ears",
        "a bit quieter if you don't mind",
        "keep the noise down, the baby's asleep",
        "less volume",
        "you're so loud it hurts",
        "it's booming, lower it",
        "there's no need to shout",
        "please make the sound more low",
        "take the music down a notch",
        "this is deafening, ease off a little",
        "I can't hear myself think with the speakers blaring",
        "tone it down, would you",
        "knock {percent: ten} off the volume",
        "reduce the loudness by {percent: 15} percent",
    ),
    *_meaning(
        {},
        "I'd like the volume at {percent: sixty}",
        "let's have the speakers on {percent: 35} percent",
        "sound to {percent: 70}",
        "get the music down to about {percent: 25}",
        "take it up to {percent: eighty} percent",
        "volume {percent: 45} should do",
        "how loud is it set at the moment",
        "what level are the speakers on",
    ),
    *_meaning(
        {"percent": 100},
        "full blast",
        "as loud as it goes",
        "max out the speakers",
        "give it all the volume you've got",
    ),
    *_meaning(
        {"percent": QUIETEST},
        "as quiet as you can without muting",
        "make the sound barely audible",
        "lowest possible volume",
        "bring it to a whisper",
    ),
    ("put the sound about halfway", {"percent": 50}),
]

MUTE_VOLUME = [
    *_meaning(
        {},
        "mute the speakers",
        "mute, I've got a call coming in",
        "I need total silence",
        "kill the audio for a sec",
        "no sound at all please",
        "can you shut the speakers up",
        "make the computer silent",
        "please close the sound",
        "I don't want to hear anything from this laptop",
        "hit the mute button",
        "switch all the audio off while I'm on the phone",
        "go silent",
        "disable the sound",
        "keep the speakers muted until I say",
        "someone's at the door, mute it quick",
        "cut all the noise",
        "stick it on mute",
        "be completely quiet for a while",
        "I want the volume off altogether",
    ),
    *_meaning(
        {"muted": False},
        "sound back on please",
        "take it off mute",
        "okay I'm off the phone, you can unmute",
        "bring the audio back",
        "I want to hear things again",
        "please open the sound again",
        "enable the speakers",
        "give me my sound back",
        "you can make noise again now",
        "get out of silent mode",
        "restore the audio",
        "cancel the mute",
        "it's still muted, sort that out",
        "unmute the laptop for me",
    ),
]

CONTROL_MEDIA = [
    *_meaning(
        {"action": "pause"},
        "pause the music",
        "hold the music a second",
        "pause this, someone's at the door",
        "that's enough music for now",
        "can you stop what's playing",
        "hit pause",
        "freeze the video",
        "put the song on hold",
        "please make stop the music",
        "hang on, pause the film",
        "halt playback",
        "pause Spotify",
    ),
    *_meaning(
        {"action": "play"},
        "carry on with the music",
        "okay, keep playing",
        "hit play",
        "pick up where it left off",
        "I'm back, start the video again",
        "put the music back on",
        "take it off pause",
        "please continue the song",
        "get the podcast going again",
        "resume what I was listening to",
    ),
    *_meaning(
        {"action": "next"},
        "skip",
        "next one please",
        "play whatever comes next",
        "I'm sick of this song, move on",
        "ugh, not this track again",
        "change the song",
        "jump ahead to the following tune",
        "can we skip this one",
        "go forward a track",
        "please pass to the next music",
        "on to the next",
    ),
    *_meaning(
        {"action": "previous"},
        "back one song",
        "put the last track on again",
        "I want the song before this one",
        "previous one please",
        "skip back",
        "return to the earlier track",
        "wait, go back, I liked that tune",
        "can we hear the one that was just on",
    ),
]

OPEN_APPLICATION = [
    "fire up {name: Firefox}",
    "can you bring up the {name: calculator}",
    "I need a {name: terminal}",
    "run {name: Thunderbird}",
    "get {name: Spotify} open for me",
    "pull up the {name: file manager}",
    "boot up {name: Steam}",
    "I'd like to use {name: GIMP}",
    "load {name: LibreOffice Writer} please",
    "please to open the program {name: Inkscape}",
    "start up the {name: Slack} app",
    "let's have {name: Chrome} up",
    "would you mind opening my {name: text editor}",
    "pop {name: VLC} open",
    "I've got to do some coding, launch {name: Visual Studio Code}",
    "give me a {name: browser} window",
    "execute the application {name: Blender}",
    "get {name: Zoom} running",
    "open {name: Discord} on this computer",
    "I want the {name: settings} app on screen",
    "go into {name: Signal}",
    "spin up {name: Obsidian}, would you",
    "open a program for me",
    "launch an app",
]

OPEN_URL = [
    "take me to {url: wikipedia.org}",
    "can we go on {url: youtube.com}",
    "pull up {url: bbc.co.uk} in the browser",
    "load the website {url: github.com}",
    "I want to look at {url: openstreetmap.org}",
    "head over to {url: python dot org}",
    "bring up {url: example.com} in a new tab",
    "navigate to {url: lwn.net}",
    "show me the site {url: archive.org}",
    "point my browser at {url: debian.org}",
    "please enter in the page {url: mozilla.org}",
    "get {url: nytimes dot com} on screen",
    "open a website for me",
]

LOCK_SCREEN = [
    "I'm stepping away, lock this machine",
    "lock my workstation",
    "put the lock screen on",
    "off to lunch, secure the computer",
    "screen lock please",
    "make it so nobody can use my laptop while I'm gone",
    "lock the session",
    "please block my screen with the password",
    "can you lock up the PC for me",
    "activate the screen locker",
    "I'm popping out, lock the desktop",
    "get this computer locked",
]

READ_CLIPBOARD = [
    "what have I got copied",
    "read back the thing I just copied",
    "is there anything on the clipboard",
    "clipboard contents",
    "what would come out if I pasted now",
    "remind me what I last copied",
    "say the copied text aloud",
    "check my clipboard for me",
    "please tell what is inside the clipboard",
    "I copied something a minute ago, what was it",
    "what's in the paste buffer",
    "let me hear what the clipboard says",
]

SET_CLIPBOARD = [
    "copy {text: see you at noon} to my clipboard",
    "put {text: 14 Mill Lane} on the clipboard",
    "stick {text: thanks for your patience} in the clipboard",
    "make the clipboard say {text: out of office}",
    "replace my clipboard with {text: hello world}",
    "I want {text: invoice 2291} on the clipboard so I can paste it",
    "save the words {text: kind regards} to the clipboard",
    "copy some text to the clipboard for me",
]

START_DICTATION = [
    "I want to dictate something",
    "turn on voice typing",
    "switch to dictation",
    "type into this window as I speak",
    "let me dictate some text",
]

READ_SELECTION = [
    "read this to me",
    "say the highlighted text out loud",
    "can you read out what I've selected",
    "speak this paragraph",
    "my eyes are tired, read this bit aloud",
    "let me hear the part I marked",
    "read the selection",
    "please read for me this text which is selected",
    "narrate this passage",
    "I want to listen to this article I've highlighted",
]

EXPLAIN_SELECTION: Paired = [
    "explain this",
    "what does this error mean",
    "I don't understand this paragraph",
    "help me make sense of the highlighted bit",
    "what is this code doing",
    "can you break down what I've selected",
    "tell me in plain English what this says",
    "what's the meaning of the word I marked",
    "walk me through this function",
    "please make me understand this selected text",
    *_meaning(
        {"task": "summarise"},
        "give me the gist of this",
        "sum this up",
        "TL;DR of the highlighted text",
        "what are the main points of this article",
        "I need a quick summary of what I've selected",
        "boil this email down for me",
        "what's this passage about, in short",
    ),
]

REWRITE_SELECTION: Paired = [
    "make this {how: more polite}",
    "can you make the highlighted text {how: shorter}",
    "reword this so it sounds {how: friendlier}",
    "rewrite what I've selected {how: as bullet points}",
    "turn this paragraph {how: into a formal letter}",
    "translate this {how: into Spanish}",
    "I want this email to be {how: less aggressive}",
    "put the selection {how: in the past tense}",
    "please change this sentence to be {how: more simple}",
    "say this bit better",
    "polish up the selected text",
    *_meaning(
        {"how": "free of mistakes"}, "fix the typos in this", "correct my grammar here", "proofread the selection"
    ),
    *_meaning({"how": "shorter"}, "shorten this", "tighten up this paragraph"),
]

LOOK_AT_SCREEN = [
    "what's on my screen",
    "can you see my screen",
    "tell me what this window is showing",
    "have a look at my monitor and describe it",
    "what does the screen say",
    "read what's on the display",
    "what's this dialog box telling me",
    "describe what I've got up on the computer",
    "please tell what you are seeing in my screen",
    "what's this page in front of me about",
    "what is the popup on my screen saying",
]

TAKE_SCREENSHOT = [
    "take a screenshot",
    "grab the screen",
    "capture what's on the display",
    "save a picture of my desktop",
    "screenshot this",
    "print screen",
    "I need a screen grab of this",
    "snap the screen for me",
    "please make a photo of the screen",
    "do a screen capture",
]

LIST_WINDOWS = [
    "what windows are open",
    "what have I got open",
    "which programs are running at the moment",
    "run through my open apps",
    "how many windows do I have up",
    "tell me what's open on the desktop",
    "have I left any applications running",
    "name the open windows",
    "please say which programs are opened",
    "what's running on this computer",
]

SWITCH_WINDOW = [
    "switch to {name: Firefox}",
    "take me back to the {name: terminal}",
    "put {name: Slack} in front",
    "show me the {name: Thunderbird} window",
    "flip over to {name: Chrome}",
    "alt tab to my {name: editor}",
    "give {name: Spotify} the focus",
    "I want to get back to {name: VS Code}",
    "raise the {name: calculator} window",
    "please pass to the window of {name: GIMP}",
    "switch windows",
]

CLOSE_WINDOW = [
    "close {name: Firefox}",
    "shut {name: Spotify} down",
    "get rid of the {name: calculator} window",
    "I'm done with {name: Thunderbird}, quit it",
    "can you exit out of {name: Zoom}",
    "kill the {name: terminal}",
    "shut the {name: Slack} app",
    "please finish the program {name: GIMP}",
    "close this window",
    "shut the window I'm in",
    "quit the app that's in front",
]

OPEN_FILE = [
    "open my {name: Downloads folder}",
    "pull up the {name: budget spreadsheet}",
    "bring up my {name: tax return PDF}",
    "I need to see the {name: sales presentation}",
    "take me to my {name: Documents}",
    "can you get {name: notes.txt} open",
    "let me look in the {name: invoices folder}",
    "load the {name: file called roadmap}",
    "put the {name: contract document} on screen",
    "please to open the {name: holiday photo}",
    "open a file for me",
]

FIND_FILE = [
    "find the {name: budget spreadsheet}",
    "where did my {name: CV document} go",
    "search my computer for the {name: lease PDF}",
    "I can't find the {name: kickoff slides}",
    "which folder is {name: report.docx} in",
    "do I have a {name: file called expenses}",
    "track down my {name: passport photo}",
    "dig out the {name: receipts folder}",
    "I've lost the {name: insurance file}",
    "please search where is the {name: thesis document}",
    "look for a file",
]

SET_BRIGHTNESS: Paired = [
    *_meaning(
        {"direction": "down"},
        "dim the screen",
        "this display is hurting my eyes",
        "the screen's way too bright",
        "take the brightness down by {percent: twenty}",
        "less backlight please",
        "darken my laptop's screen a touch",
    ),
    *_meaning(
        {"direction": "up"},
        "I can hardly see the screen, it's so dim",
        "more brightness",
        "bump the backlight up",
        "please make the monitor more bright",
        "the display is too dark",
    ),
    "put the screen at {percent: sixty} percent brightness",
    "how bright is the screen set",
    ("full brightness", {"percent": 100}),
    ("screen brightness to half", {"percent": 50}),
    ("screen as dim as it goes", {"percent": 0}),
]

GET_BATTERY = [
    "how much battery is left",
    "is the laptop charging",
    "how long before my battery dies",
    "do I need to plug the computer in",
    "what's my charge at",
    "battery percentage",
    "what charge does the computer have left",
    "am I running low on power",
    "when will this laptop be fully charged",
    "how much juice has this thing got",
    "please say the level of the battery",
]

DO_NOT_DISTURB = [
    *_meaning(
        {},
        "turn on do not disturb",
        "no more popups, I need to focus",
        "hide my notifications for now",
        "I'm presenting, keep notifications off the screen",
        "go into focus mode",
        "stop the desktop alerts",
        "turn notifications off",
    ),
    *_meaning(
        {"on": False},
        "notifications back on",
        "come out of do not disturb",
        "I'm done focusing, show my notifications again",
        "leave focus mode",
        "let the popups through again",
    ),
]

GET_PLAYING = [
    "what song is this",
    "who's singing this",
    "what band is playing right now",
    "what am I listening to",
    "name this tune",
    "tell me the title of the current track",
    "who is this by",
    "I like this one, what's it called",
    "which artist is this",
    "please say the name of this music",
]

PLAY_MUSIC = [
    "play some music",
    "let's have some tunes",
    "I fancy a bit of music",
    "shuffle my library",
    "play {name: Nina Simone}",
    "play {name: Purple Rain}",
    "put on {name: the Beatles}",
    "I want to listen to {name: Radiohead}",
    "can we hear {name: Time by Pink Floyd}",
    "stick some {name: jazz} on",
    "I'm in the mood for {name: Miles Davis}",
    "play anything from {name: Coldplay}",
    "start the album {name: Kind of Blue}",
    "queue up songs by {name: Adele}",
    "please put the music of {name: Bach}",
    "play {name: country} music",
]
