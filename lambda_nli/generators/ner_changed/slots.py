"""Turns an annotated sentence into a template's words, with a slot on each that can change."""

from dataclasses import replace

from lambda_nli.generators.corpora.detokenize import spacing
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, EntityType
from lambda_nli.generators.ner_changed.name_slots import name_mentions
from lambda_nli.generators.ner_changed.value_slots import value_slot
from lambda_nli.generators.ner_changed.words import Word, Words, at

_NOT_NAMES = (EntityType.TIME, EntityType.QUANTITY)


def slotted_words(sentence: AnnotatedSentence) -> Words:
    words = _plain_words(sentence)
    mentions = {mention.start: mention for mention in name_mentions(words, sentence)}
    slotted: list[Word] = []
    index = 0
    while index < len(words):
        word, end = words[index], index + 1
        if mention := mentions.get(index):
            end, tag = mention.end, "NNP" if word.tag else ""
            word = Word(mention.slot.original, tag, word.glued, mention.slot, in_entity=True)
        elif slot := value_slot(words, index):
            word = replace(word, text=slot.original, slot=slot._replace(position=index))
        elif word.text in ("'", "’") and word.glued and at(slotted, len(slotted) - 1).slot:
            word = replace(word, text=f"{word.text}s") if _is_possessive(words, index) else word
        slotted.append(word)
        index = end
    return tuple(slotted)


def _is_possessive(words: Words, index: int) -> bool:
    """A bare apostrophe suits "Athens", but not the name that takes its place."""
    return sum(word.text in ("'", "’") for word in words) == 1 and words[index - 1].text[-1] in "sz"


def _plain_words(sentence: AnnotatedSentence) -> Words:
    spaces = sentence.spaces or spacing(sentence.words)
    tags = sentence.tags or ("",) * len(sentence.words)
    named = {
        index
        for entity in sentence.entities
        if entity.type not in _NOT_NAMES
        for index in range(entity.start, entity.end)
    }
    words = [
        Word(text, tag, index > 0 and not spaces[index - 1], in_entity=index in named)
        for index, (text, tag) in enumerate(zip(sentence.words, tags, strict=True))
    ]
    last = len(words) - 1 - (words[-1].text in ('"', "”"))
    if words[last].text.endswith(".") and words[last].text != ".":
        # The sentence needs a stop of its own once its final "Inc." is replaced or moved.
        words.insert(last + 1, Word(".", "." if sentence.tags else "", glued=True))
    return tuple(words)
