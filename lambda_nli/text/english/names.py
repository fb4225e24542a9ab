"""Words that are, or belong to, names. All are in lower case."""

from lambda_nli.text.english.word_lists import word_set

NAME_PARTICLES = word_set("al bin da de del della den der di dos du el ibn la le van von")
LEGAL_FORMS = word_set("ag corp corporation gmbh inc llc ltd plc")
WORDS_THAT_ARE_GIVEN_NAMES = word_set("""
    bill mark will pat jack frank rose grace joy hope ray rob bob sue nick guy art earl christian
    virginia jan abu carol dean gene grant max rich
""")
# The dictionary has these as verbs alone.
VERBS_THAT_ARE_FIRMS = word_set("google xerox")
DEMONYMS = word_set("""
    american british english french dutch swiss thai greek danish swedish finnish polish turkish
    spanish irish scottish welsh czech filipino afghan arab kurd kurdish sunni shi'ite shiite muslim
    christian jewish hindu buddhist catholic european african asian western latin soviet tamil
    palestinian korean uzbek tajik kazakh kyrgyz azeri serb croat chechen burmese democrat
    republican maoist islamist taleban taliban norwegian portuguese argentine cypriot
    peruvian panamanian congolese togolese laotian malagasy nepali omani somali icelandic
""")
