"""The SHA-256 of each download whose bytes are known, by file name."""

# ruff: noqa: E501
SHA256 = {
    # Computed from the files at their pinned commits.
    "amr-bank-struct-v3.0.txt": "e01d58ff8b5bf086056d14bcac47bca83de8f2cd3b8f47532864e6a64138fdc9",
    "amr-release-dev-bio.txt": "979139d60ce736ab03f4a18f1ffbff30bc8779dd98f5eb429eead22d309c8d72",
    "amr-release-test-bio.txt": "8d1d70602a878e91956078c05cfbdcba98345518a7cc60f4e2b5ace86124c425",
    "qald-9-amr-test.txt": "2bbb9ad6fbda5afd538240465a6bede56f4edf36b1e8e218957de604102d76c8",
    "qald-9-amr-train.txt": "dcb39529b456e0b61d375ed2dd3e8ad3a17cee6306fc656bafb825251d9082a8",
    "emerging.dev.conll": "e053b752b8155113ca66e7db08af5f2f5f43ab993694e4774f1ec5bad42312d8",
    "emerging.test.annotated": "2aa79b764e56ec9264a1b30fdd9b70195bd00ff400b62edd8f399d5f13c178f0",
    "en_ewt-ud-dev.iob2": "0cafd881cf31d39897b6d588420fab8fbbe4423d271725c59921ac9dd49c0713",
    "en_ewt-ud-test.iob2": "821ad826d5f503ac03b4edc3fbc2174f21fbb005ec25863caf2051c434616d6e",
    "wikigold.conll.txt": "c797a64d0cf73ed058363f77671486bcfd413e70fda1726ad4a6ba624455225f",
    "wnut17train.conll": "731820e13f71af324c6b55a1575ec2ce59fbaa2a0806f8f0400b98d56cd6a7a5",
    "en_ewt-up-dev.conllu": "70588297850e6ce287d220dc1c24f4511268eb7c9000b9aa93ab9d2a56224c6a",
    "en_ewt-up-test.conllu": "f511b4b39cf9525945fbb89660757b401d339d2deee805a36c3b4fc9ea2cd8b7",
    "wikinews.dev.full.csv": "f09fa9a39954211aa6daba84bed1b22111b6f638d130a305e91770025e97e103",
    "wikinews.dev.gold.csv": "54cc51b09e7a6a2d1359c438f4edf26fa4d8c0ec8913620f41726f91da74e06a",
    "wikinews.test.full.csv": "c4695ca231b75701e87c92a2690141c47ee544d0f954b27220621b9ff48fc8e2",
    "wikinews.test.gold.csv": "e4e05dee47e85e55d2366242f23d5f0671b5c80f91da644b00e1a193c6467968",
    "wikipedia.dev.full.csv": "9f7f2841f3bee1d14804801920214c9ca70229f0ca6294ffef6b5232e128c8b5",
    "wikipedia.dev.gold.csv": "3c6e00024a8f0b304af34768dba016df6d12f3f1299730244d6bf348529b7694",
    "wikipedia.test.full.csv": "381a6b0ed8a7c363806ece2ef166fe57f932e08b1dc9e76a8c1b29ea93df9630",
    "wikipedia.test.gold.csv": "1ede49d4991a49787e7c8771843e1ce793724087887f43bb74a19871f9068a52",
    # As recorded by TensorFlow Datasets.
    "snli_1.0.zip": "afb3d70a5af5d8de0d9d81e2637e0fb8c22d1235c2749d83125ca43dab0dbd3e",
    "multinli_1.0.zip": "049f507b9e36b1fcb756cfd5aeb3b7a0cfcb84bf023793652987f7e7e0957822",
    # As recorded by other users of NLTK's data.
    "framenet_v17.zip": "22f6aad6fb799ba4dbed0440714e1118442ad7d7345351de37428581284f471c",
}
