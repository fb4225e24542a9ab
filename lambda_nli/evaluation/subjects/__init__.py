"""The kinds of model that can be audited or scored."""
