from voiced.weights.cache import bert_model
from voiced.weights.tokenizing import tokenizer_in

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def test_the_multilingual_tokens_are_numbered_as_the_model_was_trained():
    """The numbers are those that the repository's own tokenizer.json gives."""
    tokenizer = tokenizer_in(bert_model(MULTILINGUAL), 8)
    assert tokenizer.encode("a", "b").ids == [0, 10, 2, 2, 876, 2]
    assert tokenizer.encode("a " * 20).ids == [0, *[10] * 6, 2]
    assert tokenizer.encode("a \N{RUNIC LETTER IOR}").ids == [0, 10, 6, 3, 2]
