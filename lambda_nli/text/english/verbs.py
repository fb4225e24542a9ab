"""Verbs by their forms and their aspect."""

from lambda_nli.text.english.word_lists import word_set

IRREGULAR_PAST = word_set("""
    said went came took gave got made met won lost left led began became wrote saw told found held
    ran flew sold bought built sent spent paid spoke drove grew fell rose brought taught beat sang
    ate drank read knew thought felt kept slept stood sat swam threw caught chose broke drew fought
    heard hit lent rode sank shot stole struck swore woke wore put set quit fled hid dug forgot
""")
UNCHANGED_PARTICIPLES = word_set("cut hit hurt let put read set shut")

# These tell of a state, so they do not happen "after lunch".
STATIVE_VERBS = word_set("""
    abhor admire adore appreciate approve believe care cherish cost count date depend despise detest
    disapprove disdain dislike distrust doubt dread employ envy esteem fear hate idolize like loathe
    love manage mentor micromanage miss mistrust outlive outrank oversee owe pity rely resemble
    resent respect revere suspect tolerate trust value venerate work worship
    control own regulate
""")
# These tell of something that a person chooses to do, and so can plan, deny or refuse.
DELIBERATE_VERBS = word_set("""
    accept acquire adopt appear apply appoint arrange attack attend build buy call campaign captain
    chair climb close coach collaborate collect command compete complete compose conduct contest
    contribute create defend deliver design develop direct donate draw edit enlist enroll enter
    establish finish found give head help hire host illustrate introduce invent join launch lead
    leave manage marry meet move open organize paint participate pay perform play practice present
    produce promote publish purchase pursue race record release replace represent resign retire
    return run sail sell send serve sign sing speak star start study support take teach tour train
    transfer translate travel visit vote work write
""")
