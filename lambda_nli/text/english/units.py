"""Currencies and other units."""

from lambda_nli.text.english.word_lists import word_set

MAJOR_CURRENCY_SIGNS = word_set("$ € £ ¥")
CURRENCY_SIGNS = MAJOR_CURRENCY_SIGNS | word_set("₹ ₩ ₽ ₺ ₪ ₫ ₦ ₱ ₴ ₸ ₵ ₡ ₲ ₭ ₮ ₼ ₾ ฿ ৳ ₿")
SIGN_OF_CURRENCY = {"dollar": "$", "dollars": "$", "euro": "€", "euros": "€"}

UNITS = word_set("""
    years months weeks days hours minutes seconds decades centuries times kilometers kilometres
    meters metres miles feet inches tons tonnes kilograms pounds dollars euros cents points degrees
    barrels liters litres hectares acres others percent sets terms
""")
TIME_UNITS = word_set("seconds minutes hours days nights weeks months")
