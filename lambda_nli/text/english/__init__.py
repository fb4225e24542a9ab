"""What the package knows of English: each word list, once.

Stored models and the named sets were made with these lists. Where a list grows, those users must
leave the new words out, or they give other results.
"""
