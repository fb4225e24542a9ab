"""The kinds of generated edit in an audit, in the order of its reports. Half keep the meaning.

The two sides are matched in how many words they add, drop and replace, so that counting words
does not tell them apart.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class AuditKind:
    name: str
    description: str
    gathers: tuple[str, ...] = ()

    @property
    def generated_as(self) -> tuple[str, ...]:
        """The generators' kinds whose pairs count as this one."""
        return self.gathers or (self.name,)


CHANGING_KINDS = (
    AuditKind(
        "name_changed",
        "A person or a firm gets another name, or half of one, at times in a reworded clause.",
        (
            *("person_changed", "name_part_changed", "organisation_changed"),
            *("passive_name_changed", "active_name_changed", "cleft_name_changed"),
        ),
    ),
    AuditKind("place_changed", "A city or a country changes.", ("city_changed", "country_changed")),
    AuditKind(
        "date_changed",
        "A year, month, day or weekday changes.",
        ("year_changed", "month_changed", "day_changed", "weekday_changed"),
    ),
    AuditKind(
        "number_changed",
        "A count or an amount changes.",
        ("numeral_changed", "number_word_changed"),
    ),
    AuditKind("places_traded", "Two places are exchanged, as in a journey run backwards."),
    AuditKind("dates_traded", "Two events exchange their dates."),
    AuditKind("numbers_traded", "Two things exchange their counts or amounts."),
    AuditKind("roles_switched", '"Ana hired Bo" becomes "Bo hired Ana".'),
    AuditKind("passive_roles_switched", '"Ana hired Bo" becomes "Ana was hired by Bo".'),
    AuditKind("active_roles_switched", '"Bo was hired by Ana" becomes "Bo hired Ana".'),
    AuditKind("cleft_roles_switched", 'The roles switch as "It was … who" is added or removed.'),
    AuditKind(
        "relative_clause_roles_switched", 'The roles switch in or around a clause with "who".'
    ),
    AuditKind(
        "modifier_dropped_roles_switched", "The roles switch, and a time or place is left out."
    ),
    AuditKind("nouns_roles_switched", 'The roles switch between nouns such as "the baker".'),
    AuditKind("organisations_roles_switched", "The roles switch between two firms."),
)
KEEPING_KINDS = (
    AuditKind("surname_only", '"Ana Ruiz" becomes "Ruiz".'),
    AuditKind("date_format", 'A date is rewritten, as "5 March 2020" and "March 5, 2020".'),
    AuditKind("number_spelled", '"3" becomes "three", or the reverse.'),
    AuditKind("digits_grouped", '"1,200" becomes "1200", or the reverse.'),
    AuditKind("counts_reordered", '"Two cats and five dogs" becomes "five dogs and two cats".'),
    AuditKind("conjuncts_swapped", '"Ana and Bo" becomes "Bo and Ana".'),
    AuditKind("phrase_fronted", "A time or place moves to or from the front."),
    AuditKind(
        "modifier_dropped",
        "A detail is left out, such as a time, a place or a closing clause.",
        ("modifier_dropped", "clause_dropped"),
    ),
    AuditKind("symmetric_swapped", '"Ana met Bo" becomes "Bo met Ana", which says the same.'),
    AuditKind("passive", '"Ana hired Bo" becomes "Bo was hired by Ana".'),
    AuditKind("active", '"Bo was hired by Ana" becomes "Ana hired Bo".'),
    AuditKind("cleft", '"Ana hired Bo" becomes "It was Ana who hired Bo", or the reverse.'),
    AuditKind("relative_clause", 'What someone did moves into or out of a clause with "who".'),
    AuditKind("nouns_reworded", 'A clause between nouns such as "the baker" is reworded.'),
    AuditKind("organisations_reworded", "A clause between two firms is reworded."),
)
KINDS = {kind.name: kind for kind in (*CHANGING_KINDS, *KEEPING_KINDS)}
