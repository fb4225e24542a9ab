"""The words with which people talk about a text or to each other, and not about the world."""

from lambda_nli.text.english.word_lists import comma_list, word_set

YES = word_set("yes yeah yep yup correct true")
NO = word_set("no nope nah incorrect false")
INTERJECTIONS = word_set("""
    absolutely ah alright certainly definitely haha hello hey hi hmm indeed lol oh ok okay right
    sure well wow
""")
# They tie a sentence to the one before it, and leave its truth alone.
CONNECTIVES = comma_list("""
    actually, additionally, again, all in all, also, alternatively, anyway, as a reminder,
    basically, besides, by the way, conversely, finally, first, firstly, for example, for instance,
    fortunately, furthermore, however, importantly, in addition, in brief, in conclusion,
    in contrast, in fact, in other words, in short, in sum, in summary, interestingly, lastly,
    likewise, moreover, nevertheless, next, nonetheless, notably, note, on the other hand, overall,
    sadly, second, secondly, similarly, so, specifically, that said, then, therefore, third,
    thirdly, thus, tl;dr, to conclude, to sum up, to summarise, to summarize, unfortunately
""")

# What an answer calls its sources.
SOURCE_NOUNS = word_set("""
    article chunk context data doc document documentation excerpt extract file information json
    material paragraph passage reference result snippet source text transcript
""")
# A source may be any of these, and so may a thing that it speaks of.
TEXT_NOUNS = comma_list("""
    agreement, contract, conversation, email, faq, guide, handbook, knowledge base, letter, listing,
    log, manual, memo, message, minute, note, page, paper, policy, post, record, report, review,
    story, study, summary, table, thread, website
""")
SOURCE_ADJECTIVES = comma_list("""
    above, attached, available, following, given, news, original, provided, relevant, retrieved,
    search, shared, structured, supplied, first, second, third, fourth, fifth, last, other,
    remaining
""")
# What a text does when it says something, by lemma. A shop or a plan may do the second lot too.
SPEAKING_VERBS = word_set("""
    advise argue cite clarify conclude describe detail discuss emphasise emphasize explain explore
    highlight indicate mention note outline recommend report say specify state suggest tell
""")
SAYING_VERBS = SPEAKING_VERBS | word_set("""
    add address answer compare confirm contain cover define give identify include list name offer
    present provide reveal show
""")
# Unlike "provided" or "included", these are said of texts alone.
TEXT_ONLY_PARTICIPLES = word_set("mentioned specified stated")

# What an answer calls itself and its parts.
ANSWER_NOUNS = word_set("""
    advice answer breakdown conclusion description detail example explanation fact finding guidance
    guide highlight idea info information instruction introduction item list mention method note
    option overview point query question recap reference request response result rundown source
    step suggestion summary takeaway thing tip topic way
""")
LENGTH_NOUNS = word_set("bullet character line paragraph sentence word")
# A sentence of these and of function words alone is good manners.
COURTESIES = word_set("""
    afternoon answer anytime apology apologise apologize appreciate ask assist assistance awesome
    best brief bye check cheer clarification clarify clear close confusion contact cool course day
    dear dive down easy enjoy evening excellent explore fantastic feedback fine further get glad go
    good goodbye great greeting happy help helpful hope inconvenience interest interesting kind know
    let look lot luck make morning need nice patience please pleasure problem quick reach regard
    sense sorry start take thank today try understand useful wait walk welcome wish wonderful worry
""")
GREETINGS = word_set("dear goodbye greetings hello hey hi thanks welcome")

# What marks a sentence as putting an earlier one right.
CORRECTING_OPENERS = comma_list("""
    actually, amendment, clarification, correction, edit, erratum, fact, false, in fact, in reality,
    in truth, oops, reality, scratch that, sorry, truth, update, wait, wrong
""")
CORRECTING_WORDS = comma_list("""
    amended, called off, canceled, cancelled, changed to, corrected, debunked, denied, denies, deny,
    discontinued, disproved, erroneous, erroneously, false, incorrect, incorrectly, instead,
    mistake, mistaken, mistakenly, moved to, myth, no longer, postponed, refuted, rescheduled,
    retracted, revised, superseded, untrue, withdrawn, wrong, wrongly
""")
