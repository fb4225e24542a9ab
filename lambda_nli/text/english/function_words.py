"""English words that say nothing of what a sentence is about."""

_WORDS = """
    a about above across after again against all almost along already also although always am
    among an and another any anyone anything are around as at be because been before behind being
    below between both but by can cannot could d did didn do does doesn doing don down during each
    either else even ever every few for from had hadn has hasn have haven having he her here hers
    herself him himself his how however i if in into is isn it its itself just ll m many me might
    more most much must my myself neither never no nor not now of off on once only onto or other
    others our ours out over own per re s same shall she should since so some someone something
    still such t than that the their theirs them themselves then there these they this those
    though through to too toward towards under until up upon us ve very via was wasn we were weren
    what when where whether which while who whom whose why will with within without would yet you
    your yours
"""
FUNCTION_WORDS = frozenset(_WORDS.split())
