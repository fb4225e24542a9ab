"""The parts of an end-to-end memory network, for pairs and for bAbI stories alike."""
