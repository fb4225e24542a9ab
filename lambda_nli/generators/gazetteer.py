"""Places, firms and calendar words. Each place is listed under one name only, so that two
different entries never mean the same place."""

from lambda_nli.text.english import dates
from lambda_nli.text.english.word_lists import comma_list

# None of these takes an article.
COUNTRIES = comma_list("""
    Afghanistan, Albania, Algeria, Andorra, Angola, Argentina, Armenia, Australia, Austria,
    Azerbaijan, Bahrain, Bangladesh, Barbados, Belarus, Belgium, Belize, Benin, Bhutan, Bolivia,
    Bosnia, Botswana, Brazil, Brunei, Bulgaria, Burkina Faso, Burundi, Cambodia, Cameroon,
    Canada, Chad, Chile, China, Colombia, Costa Rica, Croatia, Cuba, Cyprus, Czechia, Denmark,
    Djibouti, Dominica, Ecuador, Egypt, El Salvador, Eritrea, Estonia, Eswatini, Ethiopia, Fiji,
    Finland, France, Gabon, Georgia, Germany, Ghana, Greece, Grenada, Guatemala, Guinea, Guyana,
    Haiti, Honduras, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy,
    Jamaica, Japan, Jordan, Kazakhstan, Kenya, Kiribati, Kosovo, Kuwait, Kyrgyzstan, Laos,
    Latvia, Lebanon, Lesotho, Liberia, Libya, Liechtenstein, Lithuania, Luxembourg, Madagascar,
    Malawi, Malaysia, Mali, Malta, Mauritania, Mauritius, Mexico, Micronesia, Moldova, Monaco,
    Mongolia, Montenegro, Morocco, Mozambique, Myanmar, Namibia, Nauru, Nepal, New Zealand,
    Nicaragua, Niger, Nigeria, North Korea, Norway, Oman, Pakistan, Palau, Panama, Paraguay,
    Peru, Poland, Portugal, Qatar, Romania, Russia, Rwanda, Samoa, Saudi Arabia, Senegal,
    Serbia, Sierra Leone, Singapore, Slovakia, Slovenia, Somalia, South Africa, South Korea,
    Spain, Sri Lanka, Sudan, Suriname, Sweden, Switzerland, Syria, Taiwan, Tajikistan, Tanzania,
    Thailand, Togo, Tonga, Tunisia, Turkey, Turkmenistan, Tuvalu, Uganda, Ukraine, Uruguay,
    Uzbekistan, Vanuatu, Venezuela, Vietnam, Yemen, Zambia, Zimbabwe, Britain
""")

# Recognised in a corpus, but never filled in.
OTHER_COUNTRY_NAMES = comma_list("""
    Burma, England, Scotland, Wales, Ivory Coast, East Timor, Macedonia, Swaziland, Holland,
    Congo, Gambia, Great Britain, Papua New Guinea, South Sudan, Equatorial Guinea, Cape Verde,
    Guinea-Bissau, Bosnia-Herzegovina, Yugoslavia, Zaire
""")

COUNTRIES_WITH_ARTICLE = comma_list("""
    United States, United Kingdom, Netherlands, Philippines, Czech Republic, Dominican Republic,
    United Arab Emirates, Soviet Union, Bahamas, Maldives, Central African Republic, U.S., U.K.,
    USA, UK
""")

CITIES = comma_list("""
    Aarhus, Aberdeen, Abidjan, Abu Dhabi, Abuja, Accra, Adelaide, Addis Ababa, Agadir, Agra,
    Ahmedabad, Aleppo, Alexandria, Algiers, Almaty, Amman, Amritsar, Amsterdam, Ankara, Antalya,
    Antananarivo, Antwerp, Arequipa, Arusha, Ashgabat, Asmara, Astana, Asuncion, Athens,
    Atlanta, Auckland, Baghdad, Baku, Baltimore, Bamako, Bandung, Bangalore, Bangkok, Bangui,
    Banjul, Baquba, Barcelona, Bari, Barranquilla, Basel, Basra, Beijing, Beirut, Belfast,
    Belgrade, Benghazi, Bergen, Berlin, Bern, Bethlehem, Bhopal, Bilbao, Birmingham, Bishkek,
    Blantyre, Bogota, Bologna, Bonn, Bordeaux, Boston, Braga, Brasilia, Bratislava, Brazzaville,
    Bremen, Brisbane, Bristol, Brno, Bruges, Brussels, Bucharest, Budapest, Buenos Aires,
    Bujumbura, Bukhara, Bulawayo, Busan, Cairo, Calgary, Canberra, Cancun, Cape Town, Caracas,
    Cardiff, Cartagena, Casablanca, Cebu, Chengdu, Chennai, Chicago, Chisinau, Chittagong,
    Chongqing, Christchurch, Cincinnati, Cleveland, Cochabamba, Coimbra, Cologne, Colombo,
    Conakry, Copenhagen, Cordoba, Cotonou, Curitiba, Cusco, Daegu, Dakar, Dalian, Dallas,
    Damascus, Davao, Davos, Debrecen, Denver, Detroit, Dhaka, Dili, Dodoma, Doha, Dortmund,
    Douala, Dresden, Dubai, Dublin, Dubrovnik, Dunedin, Durban, Dushanbe, Edinburgh, Edmonton,
    Eindhoven, Eldoret, Entebbe, Enugu, Erbil, Faisalabad, Fallujah, Fortaleza, Frankfurt,
    Freetown, Fukuoka, Gaborone, Galway, Gdansk, Geneva, Genoa, Ghent, Glasgow, Goma,
    Gothenburg, Granada, Graz, Grenoble, Groningen, Grozny, Guadalajara, Guangzhou, Guayaquil,
    Gwangju, Haifa, Halifax, Hamburg, Hangzhou, Hanoi, Hanover, Harare, Harbin, Havana, Hebron,
    Helsinki, Herat, Hiroshima, Hobart, Honolulu, Houston, Hyderabad, Ibadan, Incheon,
    Indianapolis, Innsbruck, Iquitos, Irkutsk, Isfahan, Islamabad, Istanbul, Izmir, Jaffna,
    Jaipur, Jakarta, Jalalabad, Jeddah, Jenin, Jerusalem, Johannesburg, Juba, Kabul, Kaduna,
    Kampala, Kandahar, Kano, Kanpur, Kaohsiung, Karachi, Karbala, Kathmandu, Kaunas, Kazan,
    Kharkiv, Khartoum, Kigali, Kingston, Kinshasa, Kirkuk, Kisangani, Kisumu, Kobe, Kochi,
    Kolkata, Kosice, Krakow, Kuala Lumpur, Kumasi, Kunming, Kyiv, Kyoto, Lagos, Lahore,
    Las Vegas, Lausanne, Leeds, Leipzig, Lhasa, Libreville, Lille, Lilongwe, Lima, Linz, Lisbon,
    Liverpool, Ljubljana, Lodz, Lome, London, Los Angeles, Luanda, Lubumbashi, Lucknow, Lusaka,
    Luxor, Lviv, Lyon, Madrid, Makassar, Malaga, Malmo, Managua, Manama, Manaus, Manchester,
    Mandalay, Manila, Maputo, Maracaibo, Marrakesh, Marseille, Maseru, Mashhad, Mbabane, Mecca,
    Medan, Medellin, Melbourne, Memphis, Miami, Milan, Milwaukee, Minneapolis, Minsk, Mogadishu,
    Mombasa, Monrovia, Monterrey, Montevideo, Montreal, Moscow, Mosul, Multan, Mumbai, Munich,
    Murmansk, Muscat, Mwanza, Nablus, Nagasaki, Nagoya, Nagpur, Nairobi, Najaf, Nanjing, Nantes,
    Naples, Nashville, New Delhi, New Orleans, New York, Niamey, Nicosia, Nouakchott,
    Novosibirsk, Nuremberg, Oaxaca, Odesa, Omaha, Omsk, Oran, Orlando, Osaka, Oslo, Ostrava,
    Ottawa, Ouagadougou, Oulu, Oxford, Palermo, Paramaribo, Paris, Patna, Perth, Peshawar,
    Philadelphia, Phnom Penh, Pittsburgh, Plovdiv, Podgorica, Pokhara, Port-au-Prince, Portland,
    Porto, Poznan, Prague, Pretoria, Pristina, Puebla, Pune, Pyongyang, Qingdao, Quetta, Quito,
    Rabat, Ramadi, Ramallah, Rawalpindi, Recife, Reykjavik, Riga, Riyadh, Rome, Rotterdam,
    Sacramento, Salzburg, Samarkand, Samarra, San Diego, San Francisco, Sanaa, Santiago,
    Sao Paulo, Sapporo, Sarajevo, Seattle, Semarang, Sendai, Seoul, Seville, Sfax, Shanghai,
    Sheffield, Shenzhen, Shiraz, Skopje, Sochi, Srinagar, Stavanger, Stockholm, Strasbourg,
    Stuttgart, Surabaya, Suva, Sydney, Sylhet, Szeged, Tabriz, Taipei, Tallinn, Tampa, Tampere,
    Tangier, Tartu, Tashkent, Tbilisi, Tegucigalpa, Tehran, Tel Aviv, Thessaloniki, Thimphu,
    Tianjin, Tijuana, Tikrit, Timbuktu, Timisoara, Tirana, Tokyo, Toronto, Toulouse, Trieste,
    Tripoli, Tromso, Trondheim, Tucson, Tunis, Turin, Turku, Ulaanbaatar, Uppsala, Utrecht,
    Valencia, Valletta, Valparaiso, Vancouver, Varanasi, Varna, Venice, Verona, Vienna,
    Vientiane, Vilnius, Vladivostok, Warsaw, Wellington, Windhoek, Winnipeg, Wroclaw, Wuhan,
    Xiamen, Yangon, Yaounde, Yekaterinburg, Yerevan, Yogyakarta, Yokohama, Zagreb, Zaragoza,
    Zurich
""")

OTHER_CITY_NAMES = comma_list("""
    Washington, Kiev, Rangoon, Bombay, Calcutta, Madras, Teheran, Delhi, Peking, Bengaluru,
    Odessa, Kharkov, Hong Kong, Mexico City, Gaza City, New York City, Rio de Janeiro, Torino,
    Irbil, Roma, Milano, Lisboa, Porto Alegre
""")

FIRMS = comma_list("""
    Toyota, Nokia, Siemens, Samsung, Nestle, Unilever, Airbus, Boeing, Huawei, Infosys, Wipro,
    Petrobras, Embraer, Safaricom, Ericsson, Volvo, Renault, Peugeot, Ikea, Lego, Maersk,
    Philips, Sony, Hitachi, Panasonic, Hyundai, Lenovo, Alibaba, Tencent, Xiaomi, Google,
    Microsoft, Netflix, Nvidia, Intel, Cisco, Pfizer, Novartis, Sanofi, Bayer, Adidas, Nike,
    Zalando, Spotify, Telefonica, Vodafone, Santander, Barclays, Allianz, Qantas, Lufthansa,
    Ryanair, Gazprom, Aramco, Petronas, Cemex, Sasol, Naspers, Ecobank, Jumia, Rakuten,
    Nintendo, Fujitsu, Toshiba, Komatsu, Bombardier, Shopify, Atlassian, Heineken, Carlsberg,
    Danone, Carrefour, Tesco, Walmart, Costco, Starbucks, Pirelli, Enel, Iberdrola, Equinor,
    Skanska, Kone, Unicef, Unesco, Oxfam, Greenpeace, Interpol, Reuters, Nubank, Flipkart,
    Foxconn, Asus, Garmin, Logitech, Medtronic, Moderna, Chevron, Mastercard, Airbnb, Uber
""")

FIRM_ENDINGS = comma_list("""
    Holdings, Industries, Logistics, Pharmaceuticals, Motors, Airlines, Airways, Electronics,
    Systems, Technologies, Laboratories, Foods, Textiles, Engineering, Consulting, Insurance,
    Telecom, Robotics, Biotech, Chemicals, Aerospace, Ventures, Enterprises, Publishing,
    Shipping, Mining, Software, Analytics, Plastics, Breweries, Studios, Networks, Instruments,
    Semiconductor, Petroleum, Healthcare, Investments, Securities, Properties, Minerals,
    Freight, Optics, Diagnostics, Ceramics, Outfitters, Brands, Labs, Dynamics, Automotive,
    Renewables, Packaging, Cosmetics, Broadcasting, Aviation, Genetics, Hydraulics, Fisheries,
    Apparel, Furniture, Components
""")

MONTHS = tuple(map(str.title, dates.MONTHS))
WEEKDAYS = tuple(map(str.title, dates.WEEKDAYS))
CALENDAR_NAMES = frozenset(MONTHS + WEEKDAYS)

NOT_NAMES = (
    MONTHS
    + WEEKDAYS
    + comma_list("""
    Africa, America, Asia, Europe, Arab, English, French, German, Dutch, Irish, Thai, Israeli,
    Afghan, Iraqi, Saudi, Somali, Swiss, Turk, Kurd, Sunni, Shia, Islam, Muslim, Christian, Hindu,
    Allah, Jesus, Christ, Easter, Christmas, Ramadan, King, Queen, Prince, Princess, Pope, Bishop,
    Lord, Lady, Sir, Duke, Earl, Baron, Sheikh, Sultan, Imam, Mullah, Major, Marshall, Saint, San,
    Van, Von, Del, Bin, Abu, Jan, Feb, Mar, Sun, Mon, Sat, Hamas, Fatah, Jihad, Nato, Virginia,
    Carolina, Dakota, Montana, Nevada, Texas, Florida, Indiana, Gaza, Kashmir, Darfur, Gulf, Marine,
    Are, Has, Had, Was, His, Her, Him, Can, Did, Done, Men, Non, Per, Ago, Anti, Else, Even, Ever,
    Roman
""")
)

PLACE_NAMES = frozenset(COUNTRIES + OTHER_COUNTRY_NAMES + CITIES + OTHER_CITY_NAMES)
