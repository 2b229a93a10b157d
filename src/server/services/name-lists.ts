// Corrections to the name filter. All are model-labelled.

const toSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** Given names and surnames that the filter would refuse. */
export const ALLOWED_NAMES = toSet(
  'bích burdick çağan cocke condon cumming cummings dickey dickie dickman dickson dong đông fagin fanny felch fu hooker ' +
    'jodi klondyke lech mea mead meara mee meo pornchai reddick roddick slutsky thorndyke willy',
);

/** Names that are also rude words. They pass beside another name, as in Kike García, and not beside an everyday word. */
export const AMBIGUOUS_NAMES = toSet('abo dick dyke fuk kike marica semen');

/** Parts of names that are everyday words or very short. */
export const NAME_PARTICLES = toSet('de lee van');

/** What neither `obscenity` nor the dictionaries catch. */
export const EXTRA_RUDE_WORDS =
  /^(?:kkk|kys|kunt|fukk|sh\*+t|🖕|(?:dumb|fat|big|jack|smart)ass(?:es)?|(?:big|my)tits|ilovesex|sexy\p{L}+)$|hitler|phuck|biatch|klootzak|mierda|putamadre|hijodeputa/u;
