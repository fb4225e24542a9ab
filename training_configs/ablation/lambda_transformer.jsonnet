import '../accurate.jsonnet'
