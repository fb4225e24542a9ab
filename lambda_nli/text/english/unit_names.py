"""How units and currencies are spelled. Models that read quantities depend on these lists."""

from lambda_nli.text.english.word_lists import word_set

# For each dimension, Pint's name of a unit and its spellings. "*" is an optional "s", and "_" a
# space. A spelling under several units is ambiguous. The first unit is the dimension's measure.
UNIT_SPELLINGS = {
    "length": {
        "meter": "m meter* metre*",
        "kilometer": "km* kilometer* kilometre*",
        "centimeter": "cm centimeter* centimetre*",
        "millimeter": "mm millimeter* millimetre*",
        "micrometer": "μm micron* micrometer* micrometre*",
        "nanometer": "nm nanometer* nanometre*",
        "mile": "mi mile*",
        "nautical_mile": "nmi nautical_mile*",
        "yard": "yd* yard*",
        "foot": "ft foot feet",
        "inch": "in inch inches",
        "light_year": "light_year* light_-_year*",
    },
    "mass": {
        "kilogram": "kg* kilo* kilogram* kilogramme*",
        "gram": "g gram* gramme*",
        "milligram": "mg milligram*",
        "microgram": "μg ug mcg microgram*",
        "nanogram": "ng nanogram*",
        "metric_ton": "t tonne* ton* metric_ton* metric_tonne*",
        "short_ton": "ton* short_ton*",
        "long_ton": "ton* long_ton*",
        "pound": "lb* pound*",
        "ounce": "oz ounce*",
        "stone": "stone",
    },
    "volume": {
        "liter": "l liter* litre*",
        "deciliter": "dl deciliter* decilitre*",
        "centiliter": "cl centiliter* centilitre*",
        "milliliter": "ml cc milliliter* millilitre*",
        "meter ** 3": "m3 cubic_meter* cubic_metre*",
        "foot ** 3": "cubic_foot cubic_feet",
        "gallon": "gal gallon* us_gallon*",
        "imperial_gallon": "gal gallon* imperial_gallon*",
        "quart": "quart*",
        "pint": "pint*",
        "imperial_pint": "pint*",
        "fluid_ounce": "fl_oz fluid_ounce* oz ounce*",
        "tablespoon": "tbsp tablespoon*",
        "teaspoon": "tsp teaspoon*",
    },
    "area": {
        "meter ** 2": "m2 sqm sq_m square_meter* square_metre*",
        "kilometer ** 2": "km2 sq_km square_km square_kilometer* square_kilometre*",
        "centimeter ** 2": "cm2 square_centimeter* square_centimetre*",
        "foot ** 2": "ft2 sqft sq_ft square_foot square_feet",
        "mile ** 2": "mi2 sq_mi square_mile*",
        "hectare": "ha hectare*",
        "acre": "acre*",
    },
    "duration": {
        "second": "s sec* second*",
        "nanosecond": "ns nanosecond*",
        "microsecond": "μs microsecond*",
        "millisecond": "ms millisecond*",
        "minute": "m min* minute*",
        "hour": "h hr* hour*",
        "day": "day*",
        "week": "wk* week*",
        "fortnight": "fortnight*",
        "month": "month*",
        "year": "yr* year* annum",
        "10 * year": "decade*",
        "century": "century centuries",
    },
    "length/duration": {
        "meter / second": "",
        "kilometer / hour": "kph kmh",
        "mile / hour": "mph",
        "knot": "knot*",
    },
    "temperature": {
        "kelvin": "kelvin*",
        "degree_Celsius": "c °_c celsius degree*_c degree*_celsius degree*_centigrade ° degree*",
        "degree_Fahrenheit": "f °_f fahrenheit degree*_f degree*_fahrenheit ° degree*",
    },
    "information": {
        "byte": "byte*",
        "bit": "bit*",
        "kilobyte": "kb kilobyte*",
        "megabyte": "mb megabyte*",
        "gigabyte": "gb gigabyte*",
        "terabyte": "tb terabyte*",
        "petabyte": "pb petabyte*",
        "kibibyte": "kib kb kilobyte*",
        "mebibyte": "mib mb megabyte*",
        "gibibyte": "gib gb gigabyte*",
        "tebibyte": "tib tb terabyte*",
        "megabit": "mbit* megabit*",
        "gigabit": "gbit* gigabit*",
    },
    "information/duration": {
        "byte / second": "",
        "kilobit / second": "kbps",
        "megabit / second": "mbps",
        "gigabit / second": "gbps",
    },
    "power": {
        "watt": "w watt*",
        "milliwatt": "mW milliwatt*",
        "kilowatt": "kw kilowatt*",
        "megawatt": "mw megawatt*",
        "gigawatt": "gw gigawatt*",
        "horsepower": "hp bhp horsepower",
    },
    "energy": {
        "joule": "joule*",
        "kilojoule": "kj kilojoule*",
        "kilocalorie": "kcal kilocalorie* calorie*",
        "watt_hour": "wh",
        "kilowatt_hour": "kwh kilowatt_hour* kilowatt_-_hour*",
        "megawatt_hour": "mwh megawatt_hour* megawatt_-_hour*",
        "gigawatt_hour": "gwh gigawatt_hour* gigawatt_-_hour*",
    },
    "frequency": {
        "hertz": "hz hertz",
        "kilohertz": "khz kilohertz",
        "megahertz": "mhz megahertz",
        "gigahertz": "ghz gigahertz",
    },
    "pressure": {
        "pascal": "pascal*",
        "hectopascal": "hpa millibar* mbar",
        "kilopascal": "kpa kilopascal*",
        "bar": "bar",
        "psi": "psi",
        "mmHg": "mmhg mm_hg",
    },
    "voltage": {"volt": "volt*", "millivolt": "mv millivolt*", "kilovolt": "kv kilovolt*"},
    "current": {"ampere": "amp* ampere*", "milliampere": "mA milliamp*"},
    "substance": {"mole": "mol", "millimole": "mmol millimole*", "micromole": "μmol micromole*"},
    "share": {
        "dimensionless": "",
        "percent": "% percent per_cent pct",
        "ppm": "ppm parts_per_million",
    },
    "change of share": {
        "percent": "percentage_point*",
        "percent / 100": "basis_point*",
    },
}

# After "a" or "an", these are one of the unit. "A foot" and "a second" are as often no measure.
UNITS_AFTER_ARTICLE = word_set("""
    minute hour day week fortnight month year decade century mile kilometer kilometre meter metre
    inch kilo kilogram liter litre gallon tonne acre hectare
""")
# These are ordinary words too, so the number before them may have no unit.
DOUBTFUL_UNITS = word_set("c f g h l s t w p bar bit stone won real sol colon dram")
RATE_WORDS = word_set("/ per a an each every")

# Beside the names and signs that Babel knows.
CURRENCY_SPELLINGS = {
    "sterling": "GBP", "pound sterling": "GBP", "pounds sterling": "GBP", "quid": "GBP",
    "renminbi": "CNY", "rmb": "CNY", "c $": "CAD", "au $": "AUD", "s $": "SGD", "u.s. $": "USD",
    "u.s. dollars": "USD", "american dollars": "USD", "rouble": "RUB", "roubles": "RUB",
    "rs": "INR LKR NPR PKR", "₦": "NGN", "₿": "BTC",
    "korean won": "KPW KRW",
    "₼": "AZN", "reais": "BRL",
}  # fmt: skip
CURRENCY_OF_HUNDREDTH = {
    "cent": "$ €", "cents": "$ €", "¢": "$", "p": "£", "penny": "£ $", "pence": "£",
}  # fmt: skip
# Other codes count only in capitals, and these never, since they are words.
LOWER_CASE_CURRENCY_CODES = word_set("usd eur gbp jpy cny inr aud cad nzd chf sek nok dkk hkd sgd")
WORDS_LIKE_CURRENCY_CODES = word_set("ALL AMD BAM BOB COP CUP GEL MAD MOP PEN PHP RON SOS TOP TRY")
