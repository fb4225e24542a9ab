"""Words, their values, shapes, entity categories and roles. Imports neither torch nor AllenNLP."""
