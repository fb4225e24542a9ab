"""The kinds of role-switched pair."""

from dataclasses import dataclass

from lambda_nli.generators.kinds import COPY, Kind, Label
from lambda_nli.generators.role_switched.edits import EDITS


@dataclass(frozen=True)
class EditKinds:
    """One form of edit: alone, hiding a switch of roles, and hiding a changed name."""

    entailed: Kind
    switched: Kind
    renamed: Kind


def _edit_kinds(name: str) -> EditKinds:
    return EditKinds(
        Kind(name, Label.ENTAILMENT),
        Kind(f"{name}_roles_switched", Label.CONTRADICTION),
        Kind(f"{name}_name_changed", Label.CONTRADICTION),
    )


ROLES_SWITCHED = Kind("roles_switched", Label.CONTRADICTION)
BY_EDIT = {edit.name: _edit_kinds(edit.name) for edit in EDITS}
SYMMETRIC = _edit_kinds("symmetric_swapped")
NOUNS_REWORDED = Kind("nouns_reworded", Label.ENTAILMENT)
NOUNS_SWITCHED = Kind("nouns_roles_switched", Label.CONTRADICTION)
ORGANISATIONS_REWORDED = Kind("organisations_reworded", Label.ENTAILMENT)
ORGANISATIONS_SWITCHED = Kind("organisations_roles_switched", Label.CONTRADICTION)

KINDS = (
    COPY,
    ROLES_SWITCHED,
    *(kind for kinds in (*BY_EDIT.values(), SYMMETRIC) for kind in vars(kinds).values()),
    NOUNS_REWORDED,
    NOUNS_SWITCHED,
    ORGANISATIONS_REWORDED,
    ORGANISATIONS_SWITCHED,
)
