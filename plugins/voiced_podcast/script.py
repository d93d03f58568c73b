"""What the two speakers say, and whether it fits the time."""

from pydantic import BaseModel, Field, create_model

from voiced import Step, do

WORDS_A_MINUTE = 160
LEEWAY = 0.3


class Exchange(BaseModel):
    question: str = Field(description="The host's.")
    answer: str = Field(description="The guest's.")


class Script(BaseModel):
    # The shape makes it a conversation. Given free lines, a small model only deals out the article's sentences.
    title: str
    welcome: str
    exchanges: list[Exchange] = Field(min_length=1)
    goodbye: str

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Each with its speaker."""
        middle = [line for one in self.exchanges for line in (("host", one.question), ("guest", one.answer))]
        lines = [("host", self.welcome), *middle, ("host", self.goodbye)]
        return [(speaker, text) for speaker, text in lines if any(map(str.isalnum, text))]

    @property
    def words(self) -> int:
        return sum(len(text.split()) for _, text in self.lines)


def wrong_length(script: Script, words: int) -> Step | None:
    """A model cannot count words, so the number of exchanges goes into the schema, where a server can enforce it."""
    if abs(script.words - words) <= words * LEEWAY:
        return None
    count = max(1, round(len(script.exchanges) * words / max(1, script.words)))
    if script.words > words:
        change, bounds = "Shorten it, and drop the least important points", Field(min_length=1, max_length=count)
    else:
        change, bounds = "Add more points from the article", Field(min_length=count)
    sized = create_model("Script", __base__=Script, exchanges=(list[Exchange], bounds))
    task = f"The script has {script.words} words and needs {words}. {change}, so that it has {count} exchanges."
    return do(task).returning(sized)
