import pytest
import torch
from allennlp.common.checks import ConfigurationError

from lambda_nli.modules.clues import MatchClue, OrderClue, ParsedRoleClue, QuantityClue
from lambda_nli.modules.matches import QuantityMatch, ValueMatch
from lambda_nli.modules.sentence import Sentence
from lambda_nli.modules.token_features import TokenFeatures
from lambda_nli.text.annotator import Annotator, token_ids
from lambda_nli.text.quantities.relations import Relation


def clues(clue, premise, hypothesis, roles=False, **options):
    """For each premise word, under an attention that follows the matches."""
    annotated = Annotator(**{"entities": False, "roles": roles, **options}).annotate(
        [premise, hypothesis]
    )
    sentences = []
    for sentence, ids in zip(annotated, token_ids(*annotated), strict=True):
        features = TokenFeatures(**{name: torch.tensor([list(ids[name])]) for name in ids})
        vectors = torch.tensor([[[len(word), ord(word[0]) / 100] for word in sentence.words]])
        sentences.append(Sentence(vectors, vectors, features.shapes > 0, features))
    attention = ValueMatch(100)(*(each.features for each in sentences)).softmax(dim=-1)
    return dict(zip(annotated[0].words, clue(*sentences, attention)[0], strict=True))


def test_the_match_clue_tells_none_from_fewer_from_enough():
    found = clues(MatchClue(ValueMatch()), "Ada Tom Tom 3 Eve", "Ada Tom three")
    assert found["Ada"].equal(found["3"])
    assert len({tuple(found[word].tolist()) for word in ("Ada", "Tom", "Eve")}) == 3


@pytest.mark.parametrize("entities", [False, True])
def test_the_quantity_clue_and_match_cover_a_quantity_however_it_is_split(entities):
    pair = "Ada's  dog ran 14km on 03/04/2021 for Tom", "Eve ran over 8 miles in 2020"
    options = {"entities": entities, "relations": True, "null_token": True}
    clue = QuantityClue()
    found = clues(clue, *pair, **options)
    words_of = {
        relation: "".join(word for word in found if found[word].equal(row))
        for relation, row in zip(Relation, clue.embedding.weight, strict=True)
    }
    assert words_of[Relation.FOLLOWS] == "14km"
    assert words_of[Relation.CONFLICTS].replace("/", "") == "03042021"
    found = clues(MatchClue(QuantityMatch()), *pair, **options)
    assert found["km"].equal(found["ran"]) and not found["km"].equal(found["dog"])


def test_the_quantity_clue_says_what_the_reader_lacks():
    with pytest.raises(ConfigurationError, match='"relations": true'):
        clues(QuantityClue(), "14 km", "9 km")


def test_the_match_clue_is_exact_by_default():
    found = clues(MatchClue(), "Ada 3 Eve", "Ada three")
    assert found["3"].equal(found["Eve"]) and not found["3"].equal(found["Ada"])


def test_the_order_clue_marks_only_words_that_moved():
    clue = OrderClue(input_dim=2)
    premise = "Ada sued Tom in Rome last week"
    kept = clues(clue, premise, premise)
    swapped = clues(clue, premise, "Tom sued Ada in Rome last week")
    changed = [word for word in kept if not torch.allclose(kept[word], swapped[word], atol=1e-6)]
    assert changed == ["Ada", "sued", "Tom", "in"]


def test_the_order_clue_knows_which_word_was_passed():
    clue = OrderClue(input_dim=2)
    verb = clues(clue, "Ada sued Tom", "Tom sued Ada")["Ada"]
    assert not torch.allclose(verb, clues(clue, "Ada and Tom", "Tom and Ada")["Ada"])


def test_parsed_roles_see_through_a_passive():
    clue = ParsedRoleClue()
    kept, passive, switched = (
        clues(clue, "Lawyers sued doctors.", hypothesis, roles=True)["Lawyers"]
        for hypothesis in (
            "Lawyers sued doctors.",
            "Doctors were sued by lawyers.",
            "Doctors sued lawyers.",
        )
    )
    assert torch.allclose(kept, passive) and not torch.allclose(kept, switched)


def test_parsed_roles_say_what_the_reader_lacks():
    with pytest.raises(ConfigurationError, match='"roles": true'):
        clues(ParsedRoleClue(), "Ada ran", "Ada ran")
