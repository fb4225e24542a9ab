import '../accurate_edits.jsonnet'
