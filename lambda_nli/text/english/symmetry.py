"""Words whose two arguments can change places with no change of meaning."""

import re

from lambda_nli.text.english.word_lists import word_set

# "Ada met Tom"
SYMMETRIC_TRANSITIVE_VERBS = word_set(
    "battle date debate encounter fight marry meet remarry resemble wed wrestle"
)
# Also symmetric around a bare object, but only in one sense, or mostly said of things.
RECIPROCAL_VERBS = word_set("""
    abut adjoin border divorce equal intersect match neighbor neighbour overlap parallel rival
""")
# "Ada argued with Tom"
COMMON_SYMMETRIC_WITH_VERBS = word_set("""
    argue banter bargain battle bicker brawl chat chatter chitchat clash collaborate collide collude
    communicate compete confer conspire converse cooperate correspond dance debate deliberate dine
    disagree duel elope fence feud fight gossip haggle interact joust meet negotiate partner plot
    quarrel reconcile reunite scheme scuffle skirmish socialize spar speak squabble talk tussle
    wrangle wrestle
""")
SYMMETRIC_WITH_VERBS = COMMON_SYMMETRIC_WITH_VERBS | word_set(
    "ally brainstorm coexist cohabit duet liaise merge mingle room team"
)

# With one of these, two places may well stand alike to each other.
SYMMETRIC_PLACE_CUES = word_set("""
    with between both border borders bordering neighbor neighbors neighboring neighbour near
    meet meets met meeting talks ties relations against join joins joined ally allies rival rivals
    including include includes also like as along share shares face faces play plays played agreed
    separated kilometers miles match
""")
# Between two names or values, this may let them stand in either order.
EITHER_ORDER = re.compile(
    r"[,&/]|\b(and|n?or|with|between|versus|vs|like|as|same|both|is|was|are|were"
    r"|me[e]?ts?|marr\w+|near|next)\b"
)
