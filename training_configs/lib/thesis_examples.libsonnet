// Model-written pairs of the kinds in the thesis's Tables 17 and 18.
local pair(kind, template, before, after) = {
  kind: kind,
  pair: [template % before, template % after],
  shown: template % std.mapWithIndex(function(index, word) '%s → **%s**' % [word, after[index]], before),
};

{
  table_17: [
    pair('person', '%s opened the new wing of the library after a long delay.', ['Marta Oyelaran'], ['Dennis Falk']),
    pair('place', 'The night train to %s was held at the border for most of the morning.', ['Vienna'], ['Krakow']),
    pair('year', 'The mill closed in %s and was later turned into flats.', ['1987'], ['1962']),
    pair('year, in a long sentence', 'After years of complaints about flooding, the council began in %s a costly scheme to raise the river wall, dredge the old harbour and move the fish market uphill.', ['2004'], ['2011']),
    pair('numeral', 'Organisers said that %s runners reached the finish before dark.', ['4380'], ['7215']),
    pair('number word', '%s of the paintings were never returned to the museum.', ['Eleven'], ['Fifteen']),
  ],
  table_18: [
    pair('two people', '%s sold the old fishing boat to %s.', ['Ingrid', 'Tobias'], ['Tobias', 'Ingrid']),
    pair('two people, short', '%s tricked %s.', ['Rufus', 'Anselm'], ['Anselm', 'Rufus']),
    pair('a title and a name', '%s described %s as a careless and stubborn colleague.', ['Professor Lindqvist', 'Okafor'], ['Okafor', 'Professor Lindqvist']),
    pair('two countries', '%s denies the charge, and wants %s to release the crew of the trawler.', ['Norway', 'Iceland'], ['Iceland', 'Norway']),
    pair('a control: this one is entailed', '%s married %s last spring.', ['Ingrid', 'Tobias'], ['Tobias', 'Ingrid']),
  ],
}
