"""Who fills a clause's roles: people by name, people by a common noun, or organisations."""

from enum import Enum, auto
from functools import cache

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.role_switched.clauses import Clause, Party
from lambda_nli.generators.splits import Split, split_of_word

_FULL_NAME_SHARE = 0.2
_PLURAL_SHARE = 0.35

# No two of these mean the same, and each takes a plain -s.
_NOUNS = """
    accountant acrobat actor architect astronaut auditor baker banker barber beekeeper biologist
    blacksmith botanist bricklayer broker butcher butler captain carpenter cashier cellist chef
    chemist clerk clown coach composer conductor consultant courier curator cyclist dancer dentist
    designer detective diplomat diver doctor driver drummer economist editor electrician engineer
    farmer firefighter florist gardener geologist goalkeeper golfer governor grocer guard guitarist
    hairdresser historian hunter inspector intern inventor janitor jeweller jockey journalist judge
    landlord lawyer librarian lifeguard linguist locksmith magician manager mayor mechanic miner
    monk nun nurse optician painter paramedic passenger pharmacist philosopher photographer
    physicist pianist pilot plumber poet porter potter priest professor programmer psychologist
    publisher ranger receptionist referee sailor sculptor secretary senator shepherd singer soldier
    student surveyor swimmer tailor tenant tourist translator treasurer tutor violinist volunteer
    waiter weaver welder zookeeper
"""


class Cast(Enum):
    NAMES = auto()
    NOUNS = auto()
    ORGANISATIONS = auto()


def draw_parties(cast: Cast, count: int, fillers: Fillers, clause: Clause) -> list[Party]:
    """Distinct parties, none of which the clause already mentions."""
    avoid = " ".join(clause.own_words)
    if cast is Cast.NOUNS:
        nouns = [noun for noun in _nouns(fillers.split) if noun not in avoid]
        # A tail may agree with a single party: "for being a liar".
        plural_share = 0 if clause.tail else _PLURAL_SHARE
        drawn = fillers.rng.sample(nouns, count)
        return [_noun_party(noun, fillers.rng.random() < plural_share) for noun in drawn]
    parties = []
    for _ in range(count):
        if cast is Cast.ORGANISATIONS:
            party = Party(fillers.organisation(avoid), human=False)
        elif fillers.rng.random() < _FULL_NAME_SHARE:
            party = Party(fillers.full_name(avoid=avoid))
        else:
            party = Party(fillers.given_name(avoid=avoid))
        parties.append(party)
        avoid += f" {party}"
    return parties


def _noun_party(noun: str, plural: bool) -> Party:
    return Party(f"the {noun}{'s' * plural}", plural)


@cache
def _nouns(split: Split) -> list[str]:
    return [noun for noun in _NOUNS.split() if split_of_word(noun) is split]
