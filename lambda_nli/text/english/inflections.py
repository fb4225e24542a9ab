"""What a dictionary says of a word's forms.

lemminflect is imported late, since it imports spaCy wherever that is installed.
"""

from lambda_nli.text.english.function_words import FUNCTION_WORDS


def verb_tags(word: str) -> set[str]:
    """The forms of a verb that the word can be."""
    from lemminflect import getAllInflections, getAllLemmas

    if not word.islower() or word in FUNCTION_WORDS - {"be", "been", "being", "have", "had", "do"}:
        return set()
    tags = set()
    for lemma in getAllLemmas(word, "VERB").get("VERB", ()):
        forms = getAllInflections(lemma, "VERB")
        forms.setdefault("VBN", forms.get("VBD", ()))
        tags |= {tag for tag, spellings in forms.items() if word in spellings}
    return tags


def has_part_of_speech(word: str, part: str) -> bool:
    from lemminflect import getAllLemmas

    return word.islower() and part in getAllLemmas(word)


def verb_lemma(verb: str) -> str:
    from lemminflect import getLemma

    return getLemma(verb, "VERB")[0]


def inflected(lemma: str, tag: str) -> str:
    from lemminflect import getInflection

    return next(iter(getInflection(lemma, tag)), lemma)
