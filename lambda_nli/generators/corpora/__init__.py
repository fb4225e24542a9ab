"""One reader for each source corpus, each giving annotated sentences."""
